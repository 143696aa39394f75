//! Joins the modules into one script. Sent apart, their response headers alone would take half of the page's weight.
//!
//! Each module becomes a function that runs once, after those it imports, and returns its exports: no names can clash,
//! and the order is a browser's. Cycles, `export let` and unnamed imports or exports would behave differently, and are refused.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use oxc::allocator::Allocator;
use oxc::ast::ast::{Declaration, ImportDeclaration, ImportDeclarationSpecifier, Statement};
use oxc::span::GetSpan;

use crate::script;

/// `entry` and all that it imports, minified.
pub(crate) fn join(entry: &Path) -> String {
    let mut bundle = Bundle::default();
    bundle.add(entry);
    script::minify(&bundle.code)
}

#[derive(Default)]
struct Bundle {
    code: String,
    /// The variable that holds each module's exports; `None` while the module is being added.
    variables: BTreeMap<PathBuf, Option<String>>,
}

impl Bundle {
    /// Adds a module unless it is there already, and returns its variable.
    fn add(&mut self, path: &Path) -> String {
        let path = fs::canonicalize(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        if let Some(known) = self.variables.get(&path) {
            return known.clone().unwrap_or_else(|| panic!("{} is in an import cycle", path.display()));
        }
        let variable = format!("$module{}", self.variables.len());
        self.variables.insert(path.clone(), None);

        let (source, allocator) = (script::strip_types(&path), Allocator::default());
        let parsed = script::parse_javascript(&allocator, &source);
        let (mut imports, mut body) = (String::new(), String::new());
        for statement in &parsed.program.body {
            match statement {
                Statement::ImportDeclaration(import) => imports += &self.import(&path, import),
                Statement::ExportDeclaration(export) if is_constant(&export.declaration) => {
                    body += export.declaration.span().source_text(&source);
                }
                // What is left of a module that exports only types.
                Statement::ExportNamedDeclaration(export) if export.specifiers.is_empty() => {}
                _ if statement.is_module_declaration() => {
                    panic!("{}: export only constants, functions and classes, where they are declared", path.display())
                }
                _ => body += statement.span().source_text(&source),
            }
            body += ";\n";
        }
        let entries = parsed.module_record.local_export_entries.iter();
        let exports: Vec<_> = entries.filter_map(|entry| entry.local_name.name()).map(|name| name.as_str()).collect();
        self.code +=
            &format!("const {variable} = (() => {{ {imports}{body} return {{ {} }}; }})();\n", exports.join(","));
        self.variables.insert(path, Some(variable.clone()));
        variable
    }

    /// The import as a declaration of constants.
    fn import(&mut self, importer: &Path, import: &ImportDeclaration) -> String {
        let variable = self.add(&importer.with_file_name(import.source.value.as_str()));
        let binding = |specifier: &ImportDeclarationSpecifier| match specifier {
            ImportDeclarationSpecifier::ImportSpecifier(named) => {
                format!("{}: {}", named.imported.name(), named.local.name)
            }
            _ => panic!("{}: import by name", importer.display()),
        };
        let bindings: Vec<_> = import.specifiers.iter().flatten().map(binding).collect();
        format!("const {{ {} }} = {variable};\n", bindings.join(","))
    }
}

fn is_constant(declaration: &Declaration) -> bool {
    !matches!(declaration, Declaration::VariableDeclaration(variable) if !variable.kind.is_const())
}
