//! A kernel as a trial compiled it.

use std::borrow::Cow;

use super::kernel::{Kernel, Origin};
use crate::compile::{Compiled, Product, Recipe};
use crate::source::{Diagnostic, Result};
use crate::target::{Attributes, Launch};

impl Kernel {
    /// This kernel in what a trial made.
    pub fn after(&self, product: &Product) -> Result<Kernel> {
        match product {
            Product::Compiled(compiled) => self.within(compiled),
            Product::Module(program) => {
                let text = program.text()?;
                let function =
                    text.module.function_named(&self.name).ok_or_else(|| self.missing_from(&text.source))?;
                Ok(Kernel { launch: self.launch, ..Kernel::of_ir(program, text, function)? })
            }
            Product::Allocation(_) => Ok(self.clone()),
        }
    }

    fn within(&self, compiled: &Compiled) -> Result<Kernel> {
        let missing = || Diagnostic::error(format!("`{}` is not in what the compiler made", self.short_name));
        let found = compiled.assembly.kernel(&self.name).ok_or_else(missing)?;
        let mut kernel =
            Kernel::of_compiled(&self.session, &compiled.code, found, compiled.launch.or(Some(self.launch)));
        kernel.set_attributes(Attributes {
            size_is_declared: self.attributes.size_is_declared,
            ..kernel.attributes
        });
        Ok(kernel)
    }

    pub fn launched_with(mut self, threads: u32) -> Kernel {
        self.launch = Launch { threads: Some(threads), ..self.launch };
        self.set_attributes(self.attributes);
        self
    }

    /// For source that was compiled without debug info: the same kernel with line tables, if its figures
    /// are the same with them. That takes a compile.
    pub fn with_lines(&self) -> Cow<'_, Kernel> {
        let Some(Recipe::Source(build)) = self.recipe() else { return Cow::Borrowed(self) };
        if self.listings().is_ok_and(|listings| listings.source.text.contains("\t.loc\t")) {
            return Cow::Borrowed(self);
        }
        let with_lines = build.with_lines().and_then(|compiled| self.within(compiled)).ok();
        let resources = |kernel: &Kernel| kernel.recorded().map(|figures| figures.resources);
        let mut kernel = self.clone();
        if let Some(Kernel { origin: Origin::Compiled { code: with_lines, .. }, .. }) =
            with_lines.filter(|other| resources(other) == resources(self))
            && let Origin::Compiled { code, .. } = &mut kernel.origin
        {
            *code = with_lines;
        }
        Cow::Owned(kernel)
    }
}
