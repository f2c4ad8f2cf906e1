//! Findings about occupancy.

use serde_json::json;

use super::memory::{shares, variables_json};
use super::{Said, Topic, are, name, peak_sentence, subject, vector_noun};
use crate::advice::{Callee, Claim, Dialect, Holes, PeakUse, Shortfall, Variable};
use crate::report::arguments::{counted, listed};
use crate::report::budget;
use crate::source::names::readable;
use crate::target::{Agprs, Cut, Figures, Limiter, MeasuredBy, NextWave, PhysReg, Resource};

/// "3 waves need", "1 wave needs".
fn waves_that(waves: u32, verb: &str) -> String {
    format!("{} {verb}{}", counted(waves, "wave"), if waves == 1 { "s" } else { "" })
}

impl Topic<'_> {
    pub(super) fn next_wave(
        &self,
        now: &Figures,
        limited_by: &[Limiter],
        next: Option<&NextWave>,
        peak: Option<&PeakUse>,
        lds_variables: &[Variable],
    ) -> Said {
        let target = self.kernel.target;
        let figures = json!({
            "by": now.by.code(),
            "occupancy": now.occupancy,
            "max_waves": target.max_waves(),
            "limited_by": limited_by.iter().map(|limiter| limiter.code()).collect::<Vec<_>>(),
            "total_vgprs": now.total_vgprs,
            "sgprs": now.usage.sgprs,
            "lds_bytes": now.usage.lds_bytes,
            "next_wave": next.map(budget::NextWave::from),
            "peak": peak.map(|peak| peak.live),
            "lds_variables": variables_json(lds_variables),
        });
        let limiters = match limited_by {
            [] => String::new(),
            _ => format!(", limited by {}", listed(limited_by.iter().map(|limiter| limiter.label()))),
        };
        let runs = format!(
            "{} runs {} of {} waves per SIMD{limiters}",
            subject(now.by),
            now.occupancy,
            target.max_waves()
        );
        let Some(next) = next else {
            return Said::new(format!("{runs}."), figures).and(self.ceiling(limited_by));
        };
        let cut = |&Cut { resource, used, at_most }: &Cut| {
            let unit = match resource {
                Resource::Vgprs => counted(at_most, vector_noun(now)),
                Resource::Sgprs => counted(at_most, "SGPR"),
                Resource::Lds => format!("{at_most} bytes of LDS"),
            };
            format!("{unit} ({} fewer)", used - at_most)
        };
        let headline = format!(
            "{runs}: {} at most {}.",
            waves_that(next.waves, "allow"),
            listed(next.cuts.iter().map(cut))
        );
        let cut_of = |resource| next.cuts.iter().find(|cut| cut.resource == resource);
        // Where registers are all that must shrink, `lost_to_assignment` says this.
        let fits = |(cut, peak): (&Cut, &PeakUse)| peak.least_total_vgprs <= cut.at_most;
        let has_room = next.cuts.len() > 1
            && now.vector_spills() == 0
            && cut_of(Resource::Vgprs).zip(peak).is_some_and(fits);
        Said::new(headline, figures)
            .and(cut_of(Resource::Vgprs).and_then(|cut| self.two_files(now, cut.at_most)))
            .and(peak.map(peak_sentence))
            .and(has_room.then(|| {
                "Those would fit: the registers have to be packed, and no value has to go.".to_owned()
            }))
            .and(cut_of(Resource::Lds).and_then(|cut| self.lds_blocks(cut.at_most)))
            .and(cut_of(Resource::Lds).and_then(|_| self.lds_owners(lds_variables)))
            .and(cut_of(Resource::Lds).and_then(|_| self.unknown_workgroup()))
    }

    fn lds_blocks(&self, at_most: u32) -> Option<String> {
        let target = self.kernel.target;
        let (granule, whole) = (target.family.lds_granule_bytes?, target.whole_lds_blocks(at_most));
        (whole < at_most)
            .then(|| format!("Aim for {whole}: the hardware hands out LDS in blocks of {granule} bytes."))
    }

    /// llc counts LDS for the largest workgroup that the kernel allows.
    fn unknown_workgroup(&self) -> Option<String> {
        let (least, most) = self.kernel.attributes.workgroup_range();
        // Triton always launches the most that it compiles for.
        (least < most && self.kernel.launch.threads.is_none() && self.dialect != Some(Dialect::Triton)).then(|| {
            format!("That is for workgroups of up to {most} threads: give `--workgroup-size` if yours are smaller.")
        })
    }

    /// Why using less gains nothing.
    fn ceiling(&self, limited_by: &[Limiter]) -> String {
        let (target, attributes) = (self.kernel.target, self.kernel.attributes);
        if let (true, Some((_, Some(most)))) =
            (limited_by.contains(&Limiter::WavesPerEu), attributes.waves_per_eu)
        {
            return format!(
                "A maximum of {} was asked for, so the register count is padded to let no more in.",
                counted(most, "wave")
            );
        }
        let threads = self.kernel.launch.threads.unwrap_or(attributes.workgroup_range().1);
        let (group_waves, simds) = (counted(threads.div_ceil(target.wave_size), "wave"), target.unit().simds);
        format!(
            "Using less gains nothing: only so many workgroups of {threads} threads ({group_waves}) fit the wave slots and barriers of {simds} SIMDs."
        )
    }

    /// How VGPRs and AGPRs add up, and how many of either must go to reach `at_most`.
    fn two_files(&self, now: &Figures, at_most: u32) -> Option<String> {
        let (target, vgprs, agprs) = (self.kernel.target, now.usage.vgprs, now.usage.agprs);
        if agprs == 0 {
            return None;
        }
        if target.family.agprs != Agprs::Unified {
            return Some(format!(
                "Its {vgprs} VGPRs and {agprs} AGPRs are in separate files, and the larger count decides."
            ));
        }
        let fits = |vgprs, agprs| target.total_vgprs(vgprs, agprs) <= at_most;
        let ways = [
            (1..=agprs).find(|cut| fits(vgprs, agprs - cut)).map(|cut| counted(cut, "AGPR")),
            (1..vgprs).find(|cut| fits(vgprs - cut, agprs)).map(|cut| counted(cut, "VGPR")),
        ];
        let way_out = match ways.into_iter().flatten().collect::<Vec<_>>().join(" or ") {
            ways if ways.is_empty() => ways,
            ways => format!(" So {ways} must go."),
        };
        let (offset, total) = (now.total_vgprs - agprs, now.total_vgprs);
        let granted = total.next_multiple_of(target.vector_granule());
        let granted = if granted > total { format!(", allocated as {granted}") } else { String::new() };
        Some(format!(
            "Its {vgprs} VGPRs and {agprs} AGPRs share one file, with the AGPRs from a multiple of 4: {offset} + {agprs} = {total}{granted}.{way_out}"
        ))
    }

    fn lds_owners(&self, variables: &[Variable]) -> Option<String> {
        let at_launch = self.kernel.launch.lds_bytes.filter(|&bytes| bytes > 0);
        if self.dialect == Some(Dialect::Triton) && at_launch.is_some() {
            return Some("Triton's LDS shrinks with `num_stages` and the block sizes.".into());
        }
        let mut owners = shares(variables);
        owners.extend(at_launch.map(|bytes| format!("{bytes} bytes given at launch")));
        (!owners.is_empty()).then(|| format!("Each workgroup has {}.", listed(owners)))
    }

    pub(super) fn alignment_holes(&self, holes: &Holes, waves: u32, has_triples: bool) -> Said {
        let Holes { by, count, total_vgprs } = *holes;
        let figures =
            json!({ "by": by.code(), "holes": count, "total_vgprs": total_vgprs, "waves_without": waves });
        let whose = if by == MeasuredBy::Wavefit { "With wavefit's allocator, " } else { "" };
        let headline = format!(
            "{whose}{count} of its {total_vgprs} vector registers stay empty only for alignment; without them it would run {waves} waves."
        );
        let example =
            if has_triples && self.dialect != Some(Dialect::Assembly) { ", such as a `float3`," } else { "" };
        Said::new(headline, figures).and(format!(
            "On {} a tuple starts at an even register, so one of odd width{example} leaves a hole that only a single \
             value can fill. Keep such data in tuples of 2 or 4, or as single values.",
            self.kernel.target.name()
        ))
    }

    pub(super) fn launch_lds_unknown(&self, waves: u32, static_bytes: u32, steps: &[(u32, u32)]) -> Said {
        let step_json = |&(bytes, waves): &(u32, u32)| json!({ "lds_bytes": bytes, "occupancy": waves });
        let figures = json!({
            "at_most_waves": waves,
            "static_lds_bytes": static_bytes,
            "steps": steps.iter().map(step_json).collect::<Vec<_>>(),
        });
        let bound = match steps {
            [(bytes, _)] => format!("; up to {bytes} bytes, it costs no wave"),
            _ => format!(": {} is only an upper bound", counted(waves, "wave")),
        };
        let headline = match self.kernel.is_listed {
            true => format!("It uses LDS, and a listing does not say how much{bound}."),
            false => format!("Its LDS is sized at launch, and the size is not known{bound}."),
        };
        let step = |(index, &(bytes, waves)): (usize, &(u32, u32))| match index {
            0 => format!("{} up to {bytes} bytes", counted(waves, "wave")),
            _ => format!("{waves} up to {bytes}"),
        };
        let steps =
            (steps.len() > 1).then(|| format!("It runs {}.", listed(steps.iter().enumerate().map(step))));
        let origin = match self.dialect {
            _ if self.kernel.is_listed => "the code object has the static part",
            Some(Dialect::Hip) => "it is the third value in `<<<...>>>`",
            Some(Dialect::OpenCl) => "it is the sum of the `__local` arguments",
            Some(Dialect::Triton) => "Triton records it as `shared` in the .json beside the kernel",
            Some(Dialect::Assembly) | None => {
                "it is the third value in HIP's `<<<...>>>`, and `shared` in Triton's .json"
            }
        };
        let unknown = steps.as_ref().and(self.unknown_workgroup());
        Said::new(headline, figures)
            .and(steps)
            .and(unknown)
            .and(format!("Give the size with `--lds BYTES`: {origin}."))
    }

    pub(super) fn hardware_lower(
        &self,
        now: &Figures,
        (threads, assumed): (u32, bool),
        cause: Shortfall,
    ) -> Said {
        let mut figures = json!({
            "by": now.by.code(),
            "occupancy": now.occupancy,
            "hardware_occupancy": now.hardware_waves(),
            "workgroup_size": threads,
            "workgroup_size_assumed": assumed,
        });
        let lds_bytes = now.usage.lds_bytes;
        let why = match cause {
            Shortfall::OutOfBounds { least_threads, most_threads } => {
                format!(
                    "it is launched with {threads} threads, and compiled for {least_threads} to {most_threads}."
                )
            }
            Shortfall::TooMuchLds { most_bytes } => {
                format!("it takes {lds_bytes} bytes of LDS, and a workgroup can have {most_bytes}.")
            }
            Shortfall::LdsGranule { granule_bytes, granted_bytes, groups, fitting_bytes } => {
                (figures["granted_lds_bytes"], figures["fitting_lds_bytes"]) =
                    (granted_bytes.into(), fitting_bytes.into());
                format!(
                    "LDS is handed out in blocks of {granule_bytes} bytes, so {lds_bytes} take {granted_bytes} and only {groups} \
                     workgroups fit. {} would at {fitting_bytes} bytes ({} fewer).",
                    groups + 1,
                    lds_bytes - fitting_bytes
                )
            }
            Shortfall::SgprBlocks { waves, fitting } => {
                figures["fitting_sgprs"] = fitting.into();
                format!(
                    "a wave takes its SGPRs in blocks of 16, and 16 more for the trap handler, so its {} leave room for {}. \
                     More fit at {fitting} SGPRs.",
                    now.usage.sgprs,
                    counted(waves, "wave")
                )
            }
            Shortfall::WholeWorkgroups { groups: 0, group_waves, simds } => format!(
                "a workgroup of {threads} threads is {group_waves} waves, and with {} each, {simds} SIMDs do not hold that many.",
                counted(now.total_vgprs, vector_noun(now))
            ),
            Shortfall::WholeWorkgroups { groups, group_waves, simds } => format!(
                "only whole workgroups run, and {simds} SIMDs have room for {groups} of {threads} threads, which is {}.",
                counted(groups * group_waves, "wave")
            ),
        };
        let headline = match now.hardware_waves() {
            0.0 => format!("{} cannot launch: {why}", subject(now.by)),
            hardware => format!(
                "The hardware runs {hardware} waves per SIMD, not the {} that llc's formula gives: {why}",
                now.occupancy
            ),
        };
        let caveat = match assumed {
            true => format!(
                "This is calculated, not measured, and assumes {threads} threads: give `--workgroup-size` if that is wrong."
            ),
            false => "This is calculated, not measured.".into(),
        };
        Said::new(headline, figures).and(caveat)
    }

    /// The kernel allows the first number of threads, and the hardware the second.
    pub(super) fn cannot_launch_at_bound(
        &self,
        now: &Figures,
        (declared, most): (u32, u32),
        callee: Option<&str>,
    ) -> Said {
        let figures = json!({
            "by": now.by.code(),
            "declared_workgroup_size": declared,
            "max_workgroup_size": most,
            "total_vgprs": now.total_vgprs,
            "callee": callee,
        });
        let headline = format!(
            "{} cannot launch with the {declared} threads that it allows: with {} for each wave, at most {most} fit.",
            subject(now.by),
            counted(now.total_vgprs, vector_noun(now))
        );
        let cause = callee.map(|symbol| {
            format!("The callee `{}` takes them, and is not held to the kernel's limit.", readable(symbol).1)
        });
        Said::new(headline, figures).and(cause).and("This is calculated, not measured.".to_owned())
    }

    pub(super) fn not_granted(&self, highest: &[PhysReg], is_in_inline_assembly: bool) -> Said {
        let names: Vec<String> = highest.iter().map(|register| register.tuple(1).to_string()).collect();
        let headline = format!(
            "Its code uses {}, which its descriptor does not grant, so results are undefined.",
            listed(names.clone())
        );
        let cure = match is_in_inline_assembly {
            true => "Inline assembly must list each register that it uses, as an operand or a clobber.",
            false => "Raise the counts in the descriptor; `wavefit verify` shows each place.",
        };
        Said::new(headline, json!({ "registers": names })).and(cure.to_owned())
    }

    pub(super) fn claim(&self, claim: &Claim) -> String {
        match claim {
            Claim::InlineAssembly(highest) => format!(
                "Inline assembly names {}, and every register below counts too: name lower ones.",
                listed(highest.iter().map(|register| register.tuple(1)))
            ),
            Claim::PerhapsInlineAssembly(highest) => format!(
                "Inline assembly uses {}. If it names that itself, every register below counts too, and no allocator can help.",
                listed(highest.iter().map(|register| register.tuple(1)))
            ),
            Claim::Unused { named_total_vgprs } if self.dialect == Some(Dialect::Assembly) => {
                format!("Its instructions name only {named_total_vgprs}: lower the count in its descriptor.")
            }
            Claim::Unused { named_total_vgprs } => format!(
                "Its instructions name only {named_total_vgprs}: the rest are claimed by inline assembly, or by a count written by hand."
            ),
        }
    }

    /// `waves` allow `limit` vector registers.
    pub(super) fn lost_to_assignment(
        &self,
        now: &Figures,
        peak: &PeakUse,
        (waves, limit): (u32, u32),
        is_reachable: bool,
        ours: Option<&Figures>,
    ) -> Said {
        let lost = now.total_vgprs.saturating_sub(peak.least_total_vgprs);
        let figures = json!({
            "peak": peak.live,
            "total_vgprs": now.total_vgprs,
            "lost": lost,
            "waves": waves,
            "limit": limit,
            "wavefit_total_vgprs": ours.map(|ours| ours.total_vgprs),
        });
        let verdict =
            if is_reachable { "Without gaps, it would fit" } else { "But for alignment, it would fit" };
        let needs = match peak.least_total_vgprs {
            least if least == peak.live => format!("only {} live at the peak", are(least)),
            least => format!("the {} live at the peak need only {least}", peak.live),
        };
        let headline =
            format!("{verdict} {waves} waves: they allow {}, and {needs}.", counted(limit, vector_noun(now)));
        let compiler = match name(self.kernel, now.by) {
            _ if self.kernel.is_hand_written => "Its descriptor asks for",
            "llc" => "llc uses",
            _ => "The compiler uses",
        };
        Said::new(headline, figures)
            .and(format!(
                "{compiler} {}; the other {} lost in assigning registers.",
                now.total_vgprs,
                are(lost)
            ))
            .and(ours.map(|ours| {
                format!("{} fits the same instructions in {}.", name(self.kernel, ours.by), ours.total_vgprs)
            }))
    }
}

pub(super) fn no_room(threads: u32) -> String {
    format!(
        "On the hardware that step alone gains nothing: it makes room for no further workgroup of {threads} threads."
    )
}

pub(super) fn callee(now: &Figures, callee: &Callee, waves_alone: u32) -> Said {
    let Callee { symbol, own_total_vgprs: own, is_indirect } = callee;
    let figures = json!({
        "by": now.by.code(),
        "callee": symbol,
        "indirect": is_indirect,
        "total_vgprs": now.total_vgprs,
        "own_total_vgprs": own,
        "waves_alone": waves_alone,
    });
    let name =
        symbol.as_ref().map_or("A callee".into(), |symbol| format!("The callee `{}`", readable(symbol).1));
    let whose = if now.by == MeasuredBy::Wavefit { " with wavefit's allocator" } else { "" };
    let count = counted(now.total_vgprs, vector_noun(now));
    let headline = format!("{name} sets the count of {count}{whose}; the kernel's own code takes {own}.");
    let unseen = "Which one cannot be told. A call through a pointer, or to code that is elsewhere, counts as the largest function that it might reach.";
    let cost = match waves_alone > now.occupancy {
        true => format!(
            "Alone it would run {waves_alone} waves, not {}, and it pays even if the call is never made.",
            now.occupancy
        ),
        false => "That costs no wave, but trimming the kernel itself would save nothing.".into(),
    };
    let charged =
        "A call through a pointer is charged with the largest function of the module, whichever it calls.";
    let why = if symbol.is_none() { Some(unseen) } else { is_indirect.then_some(charged) };
    Said::new(headline, figures).and(why.map(str::to_owned)).and(cost)
}
