// Prints what LLVM knows of every AMDGPU opcode, one JSON object a line, for `generate`.
// The arguments are the processors for which to find each opcode's mnemonic.

#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

/// Remembers the opcode of the last instruction, and writes nothing.
struct Recorder : MCStreamer {
  explicit Recorder(MCContext &Context) : MCStreamer(Context) {}
  unsigned Opcode = 0;
  void emitInstruction(const MCInst &Inst, const MCSubtargetInfo &) override { Opcode = Inst.getOpcode(); }
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}
};

/// The encoded opcode of each opcode on a processor, or 0. LLVM does not export that mapping, so each
/// instruction goes through the assembly printer, which complains of the made-up operands and goes on.
static std::vector<unsigned> encodings(const Target &T, const Triple &TT, StringRef Processor) {
  TargetMachine *TM = T.createTargetMachine(TT, Processor, "", {}, {});
  auto *Context = new LLVMContext;
  Context->setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  auto *Type = FunctionType::get(Type::getVoidTy(*Context), false);
  auto *F = Function::Create(Type, Function::ExternalLinkage, "f", new Module("m", *Context));
  auto *MMI = new MachineModuleInfo(TM);
  MachineFunction &MF = MMI->getOrCreateMachineFunction(*F);
  MF.push_back(MF.CreateMachineBasicBlock());
  auto *Out = new Recorder(MMI->getContext());
  AsmPrinter *Printer = T.createAsmPrinter(*TM, std::unique_ptr<MCStreamer>(Out));
  Printer->MF = &MF;
  const MCInstrInfo &MII = *TM->getMCInstrInfo();
  unsigned Mode = MF.getSubtarget().getHwMode(MCSubtargetInfo::HwMode_RegInfo);

  std::vector<unsigned> Encoded(MII.getNumOpcodes());
  for (unsigned Opcode = TargetOpcode::GENERIC_OP_END + 1; Opcode < Encoded.size(); ++Opcode) {
    const MCInstrDesc &Desc = MII.get(Opcode);
    if (!Desc.isPseudo() || Desc.isMetaInstruction() || Desc.isPreISelOpcode())
      continue;
    MachineInstrBuilder MI = BuildMI(&MF.front(), DebugLoc(), Desc);
    for (const MCOperandInfo &Info : Desc.operands()) {
      int Class = MII.getOpRegClassID(Info, Mode);
      Class < 0 ? MI.addImm(0) : MI.addReg(TM->getMCRegisterInfo()->getRegClass(Class).getRegister(0));
    }
    Out->Opcode = 0;
    // It can crash after finding that there is no encoding.
    CrashRecoveryContext().RunSafely([&] { Printer->emitInstruction(MI); });
    Encoded[Opcode] = Out->Opcode < Encoded.size() ? Out->Opcode : 0;
  }
  return Encoded;
}

int main(int Argc, char **Argv) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmPrinter();
  CrashRecoveryContext::Enable();
  Triple TT("amdgcn--");
  std::string Error;
  const Target &T = *TargetRegistry::lookupTarget(TT, Error);
  const MCInstrInfo &MII = *T.createMCInstrInfo();
  const MCRegisterInfo &MRI = *T.createMCRegInfo(TT);
  MCInstPrinter &Printer = *T.createMCInstPrinter(TT, 0, *T.createMCAsmInfo(MRI, TT, {}), MII, MRI);
  // Some classes depend on the processor. This one allows AGPRs wherever any does.
  unsigned Mode = T.createMCSubtargetInfo(TT, "gfx942", "")->getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  std::vector<std::vector<unsigned>> Encoded;
  for (char *Processor : ArrayRef(Argv + 1, Argc - 1))
    Encoded.push_back(encodings(T, TT, Processor));

  auto Names = [&](ArrayRef<MCPhysReg> Regs) {
    return json::Array(map_range(Regs, [&](MCPhysReg Reg) { return MRI.getName(Reg); }));
  };
  auto Text = [&](unsigned Opcode) {
    MCInst Inst;
    Inst.setOpcode(Opcode);
    const char *Start = Printer.getMnemonic(Inst).first;
    return StringRef(Start && !MII.get(Opcode).isPseudo() ? Start : "");
  };
  for (unsigned Opcode = 0; Opcode < MII.getNumOpcodes(); ++Opcode) {
    const MCInstrDesc &Desc = MII.get(Opcode);
    json::Array Operands;
    for (auto [Index, Info] : enumerate(Desc.operands())) {
      int Class = MII.getOpRegClassID(Info, Mode);
      Operands.push_back(json::Object{{"class", Class < 0 ? "" : MRI.getRegClassName(&MRI.getRegClass(Class))},
                                      {"def", Index < Desc.getNumDefs()},
                                      {"tied", Desc.getOperandConstraint(Index, MCOI::TIED_TO)},
                                      {"early", Desc.getOperandConstraint(Index, MCOI::EARLY_CLOBBER) >= 0}});
    }
    json::Array Spellings(map_range(Encoded, [&](auto &Of) { return Text(Of[Opcode]); }));
    outs() << json::Value(json::Object{{"name", MII.getName(Opcode)},
                                       {"text", Text(Opcode)},
                                       {"spellings", std::move(Spellings)},
                                       {"flags", Desc.getFlags()},
                                       {"target_flags", Desc.TSFlags},
                                       {"operands", std::move(Operands)},
                                       {"reads", Names(Desc.implicit_uses())},
                                       {"writes", Names(Desc.implicit_defs())}})
           << '\n';
  }
}
