//! The oldest browsers that the client runs in: those of March 2022. `docs/architecture.md` says what holds it there.

use lightningcss::targets::{Browsers, Targets};
use oxc::ast::ast::{ParenthesizedExpression, Program, PropertyDefinition};
use oxc::ast_visit::{Visit, walk};
use oxc::span::Span;
use oxc::transformer::{EngineTargets, TransformOptions};

/// Major and minor version.
const IOS: (u32, u32) = (15, 4);
const CHROME: u32 = 99;
const FIREFOX: u32 = 98;

pub(crate) fn for_styles() -> Targets {
    let version = |(major, minor): (u32, u32)| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        ios_saf: version(IOS),
        safari: version(IOS),
        chrome: version((CHROME, 0)),
        firefox: version((FIREFOX, 0)),
        ..Browsers::default()
    })
}

pub(crate) fn for_scripts() -> EngineTargets {
    let (major, minor) = IOS;
    let engines = format!("ios{major}.{minor},safari{major}.{minor},chrome{CHROME},firefox{FIREFOX}");
    EngineTargets::from_target(&engines).expect("oxc knows these engines")
}

/// Class fields stay as they are. All these browsers have them, and oxc would replace them with calls to a library
/// from npm, only to avoid the bug that [`check_class_fields`] looks for.
pub(crate) fn lowering() -> TransformOptions {
    let mut options = TransformOptions { env: for_scripts().into(), ..TransformOptions::default() };
    options.env.es2022.class_properties = None;
    options
}

/// Safari 15 can lose sight of outer variables in a field whose initial value holds a parenthesised expression.
pub(crate) fn check_class_fields(program: &Program) {
    ClassFields { source: program.source_text, within: None }.visit_program(program);
}

struct ClassFields<'s> {
    source: &'s str,
    within: Option<Span>,
}

impl<'a> Visit<'a> for ClassFields<'_> {
    fn visit_property_definition(&mut self, field: &PropertyDefinition<'a>) {
        let outer = self.within.replace(field.span);
        walk::walk_property_definition(self, field);
        self.within = outer;
    }

    fn visit_parenthesized_expression(&mut self, expression: &ParenthesizedExpression<'a>) {
        if let Some(field) = self.within {
            println!(
                "cargo::error=for Safari 15, set this field in the constructor: {}",
                field.source_text(self.source)
            );
        }
        walk::walk_parenthesized_expression(self, expression);
    }
}
