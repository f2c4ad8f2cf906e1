//! Trials of a kernel in Triton's cache: its `.ttir`, compiled again with other options.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use super::{Compiled, Product, Request, compile_distinct};
use crate::artifact::triton::Record;
use crate::compile::change::Change;
use crate::compile::options::Session;
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Launch, Target};
use crate::toolchain::Triton;

#[derive(Debug)]
pub struct TritonBuild {
    pub session: Arc<Session>,
    /// Any of the kernel's files in the cache; the others differ in their extensions.
    pub path: PathBuf,
    pub record: Record,
    pub target: Target,
}

impl TritonBuild {
    /// The user's Triton, if it is the version that made the kernel: another would make other code.
    pub(super) fn triton(&self) -> Result<&Triton> {
        let wanted = self.record.triton_version.as_deref();
        let help = format!(
            "name the Python that has Triton{} with --python or WAVEFIT_PYTHON",
            wanted.map(|version| format!(" {version}")).unwrap_or_default()
        );
        let triton = self.session.tools.triton(self.session.options.python.as_deref());
        let triton = triton.map_err(|why| why.help(&help))?;
        if let Some(wanted) = wanted.filter(|&wanted| wanted != triton.version) {
            let (python, found) = (triton.python().display(), &triton.version);
            let message = format!("{python} has Triton {found}, and the cache is from Triton {wanted}");
            return Err(Diagnostic::error(message).help(help));
        }
        if !self.path.with_extension("ttir").is_file() {
            return Err(Diagnostic::error("the cache has no .ttir to compile again")
                .help("keep the kernel's whole folder, and leave TRITON_STORE_BINARY_ONLY unset"));
        }
        Ok(triton)
    }

    pub(super) fn try_all(&self, requests: &[Request], step: &(dyn Fn() + Sync)) -> Vec<Result<Product>> {
        let jobs: Vec<_> =
            requests.iter().map(|request| Ok(request.change.and_then(Change::triton_option))).collect();
        compile_distinct(&jobs, step, |&changed| self.compile(changed))
    }

    fn compile(&self, changed: Option<(&str, u32)>) -> Result<Compiled> {
        let mut options = self.record.compile_options();
        options.extend(changed.map(|(name, value)| (name.to_owned(), value.into())));
        let wave_size = self.target.wave_size;
        let request = json!({ "arch": self.record.processor(), "warp_size": wave_size, "options": options });
        let output = self.triton()?.compile(&Source::read(&self.path.with_extension("ttir"))?, &request)?;
        let threads = u32::from(output.num_warps) * wave_size;
        let launch = Launch { lds_bytes: Some(output.lds_bytes), threads: Some(threads) };
        let text = Source::new(format!("Triton's assembly for {}", self.record.name), &output.assembly);
        Ok(Compiled { launch: Some(launch), ..Compiled::read(&self.session, &text, self.target)? })
    }
}
