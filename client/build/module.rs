//! A module as a function that runs once and returns its exports, so that no names can clash in a bundle.
//!
//! `export let` and unnamed imports or exports would behave differently there, and are refused.

use std::fs;
use std::path::{Path, PathBuf};

use oxc::allocator::Allocator;
use oxc::ast::ast::{Declaration, ImportDeclaration, ImportDeclarationSpecifier, Statement};
use oxc::span::GetSpan;

use crate::{bundle, script};

#[derive(Default)]
pub(crate) struct Module {
    pub(crate) path: PathBuf,
    pub(crate) imports: Vec<PathBuf>,
    /// What it loads with `import()`.
    pub(crate) on_demand: Vec<PathBuf>,
    pub(crate) exports: Vec<String>,
    /// What it takes from each of `imports`, as a pattern.
    bindings: Vec<String>,
    body: String,
}

impl Module {
    pub(crate) fn read(path: &Path) -> Self {
        let (source, allocator) = (script::strip_types(path), Allocator::default());
        let parsed = script::parse_javascript(&allocator, &source);
        let mut module = Self { path: path.to_owned(), ..Self::default() };
        for statement in &parsed.program.body {
            module.add(statement, &source);
        }
        for import in &parsed.module_record.dynamic_imports {
            module.import_on_demand(import.module_request.source_text(&source));
        }
        let entries = parsed.module_record.local_export_entries.iter();
        module.exports = entries.filter_map(|entry| entry.local_name.name()).map(|name| name.to_string()).collect();
        module
    }

    /// `variable` names what holds the exports of another module.
    pub(crate) fn as_expression(&self, variable: impl Fn(&Path) -> String) -> String {
        let bind = |(path, pattern): (&PathBuf, &String)| format!("const {pattern} = {};\n", variable(path));
        let imports: String = self.imports.iter().zip(&self.bindings).map(bind).collect();
        format!("(() => {{ {imports}{} return {{ {} }}; }})()", self.body, self.exports.join(","))
    }

    fn add(&mut self, statement: &Statement, source: &str) {
        let code = match statement {
            Statement::ImportDeclaration(import) => return self.import(import),
            Statement::ExportDeclaration(export) if is_constant(&export.declaration) => export.declaration.span(),
            // What is left of a module that exports only types.
            Statement::ExportNamedDeclaration(export) if export.specifiers.is_empty() => return,
            _ if statement.is_module_declaration() => {
                panic!("{}: export only constants, functions and classes, where they are declared", self.path.display())
            }
            _ => statement.span(),
        };
        self.body += &format!("{};\n", code.source_text(source));
    }

    fn import(&mut self, import: &ImportDeclaration) {
        let binding = |specifier: &ImportDeclarationSpecifier| match specifier {
            ImportDeclarationSpecifier::ImportSpecifier(named) => {
                format!("{}: {}", named.imported.name(), named.local.name)
            }
            _ => panic!("{}: import by name", self.path.display()),
        };
        let bindings: Vec<_> = import.specifiers.iter().flatten().map(binding).collect();
        self.bindings.push(format!("{{ {} }}", bindings.join(",")));
        self.imports.push(self.resolve(&import.source.value));
    }

    fn import_on_demand(&mut self, literal: &str) {
        let page = self.resolve(literal.trim_matches('"'));
        self.body = self.body.replace(literal, &format!("'./{}.js'", bundle::script_name(&page)));
        self.on_demand.push(page);
    }

    fn resolve(&self, request: &str) -> PathBuf {
        let path = self.path.with_file_name(request);
        fs::canonicalize(path).unwrap_or_else(|error| panic!("{}: {request}: {error}", self.path.display()))
    }
}

fn is_constant(declaration: &Declaration) -> bool {
    !matches!(declaration, Declaration::VariableDeclaration(variable) if !variable.kind.is_const())
}
