//! Where a kernel is in the user's source.

use super::kernel::{Kernel, Origin};
use crate::machine::{SourceLine, Symbol};

impl Kernel {
    /// From a remark or from debug information, so `None` for a build without `-g` or `-gline-tables-only`.
    /// It may read files.
    pub fn source_line(&self) -> Option<SourceLine> {
        self.remarked_line.or_else(|| self.line_in_code()).or_else(|| self.line_in_ir())
    }

    fn line_in_code(&self) -> Option<SourceLine> {
        let Origin::Compiled { code, .. } = &self.origin else { return None };
        if let Some(lines) = code.first_lines() {
            return lines.get(&self.name).copied();
        }
        let listings = self.listings().ok()?;
        let code = &listings.get(&self.name)?.function;
        let insts = || code.block_ids().flat_map(|block| code.insts_of(block));
        // The first instructions may be inlined from a header, but the one that ends the kernel is its own.
        let end = insts().filter(|inst| inst.opcode.is("S_ENDPGM")).find_map(|inst| inst.line);
        insts().filter_map(|inst| inst.line).find(|line| end.is_none_or(|end| end.file == line.file))
    }

    fn line_in_ir(&self) -> Option<SourceLine> {
        let (text, function) = self.ir().ok()?;
        let location = text.module.metadata.location(function.attachment("dbg")?)?;
        Some(SourceLine { file: Symbol::new(&location.path().to_string_lossy()), line: location.line })
    }
}
