//! Joins the modules into `main.js`, and a script for each page that is imported on demand. Sent apart, the modules'
//! response headers alone would take half of the page's weight.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::module::Module;
use crate::script;

pub(crate) const MAIN: &str = "main";

/// Minified scripts, by their names without `.js`.
pub(crate) fn join(entry: &Path) -> BTreeMap<String, String> {
    let graph = Graph::load(entry);
    let pages: BTreeSet<&Path> = graph.modules.iter().flat_map(|module| &module.on_demand).map(AsRef::as_ref).collect();
    let homes = graph.homes(entry, &pages);
    let mut scripts = BTreeMap::new();
    let mut lent = BTreeSet::new();
    for page in pages {
        let name = script_name(page);
        let own: Vec<_> = graph.modules.iter().filter(|module| homes[module.path.as_path()] == name).collect();
        let imports = own.iter().flat_map(|module| &module.imports);
        let borrowed: BTreeSet<_> = imports.filter(|path| homes[path.as_path()] == MAIN).collect();
        let (variables, code) = (graph.variables(&borrowed), graph.code(own));
        let (exports, page) = (graph.get(page).exports.join(","), graph.variable(page));
        let script =
            format!("import {{ {variables} }} from './{MAIN}.js';\n{code}export const {{ {exports} }} = {page};");
        scripts.insert(name, script::minify(&script));
        lent.extend(borrowed);
    }
    let main = graph.code(graph.modules.iter().filter(|module| homes[module.path.as_path()] == MAIN));
    scripts.insert(MAIN.into(), script::minify(&format!("{main}export {{ {} }};", graph.variables(&lent))));
    scripts
}

/// A page's script is named after its folder.
pub(crate) fn script_name(page: &Path) -> String {
    page.parent().and_then(Path::file_name).expect("a page has a folder").to_string_lossy().into_owned()
}

#[derive(Default)]
struct Graph {
    /// Each after those that it imports, which is the order in which a browser would run them.
    modules: Vec<Module>,
}

impl Graph {
    fn load(entry: &Path) -> Self {
        let mut graph = Self::default();
        let mut entries = vec![entry.to_owned()];
        while let Some(entry) = entries.pop() {
            let known = graph.modules.len();
            graph.add(&entry, &[]);
            entries.extend(graph.modules[known..].iter().flat_map(|module| module.on_demand.clone()));
        }
        graph
    }

    fn add(&mut self, path: &Path, importers: &[&Path]) {
        assert!(!importers.contains(&path), "{} is in an import cycle", path.display());
        if self.modules.iter().all(|module| module.path != path) {
            let module = Module::read(path);
            for import in &module.imports {
                self.add(import, &[importers, &[path]].concat());
            }
            self.modules.push(module);
        }
    }

    /// The script that each module goes in: a page's if only that needs it, so that none is ever run twice.
    fn homes<'a>(&'a self, entry: &'a Path, pages: &BTreeSet<&'a Path>) -> BTreeMap<&'a Path, String> {
        let mut homes = BTreeMap::new();
        let starts = pages.iter().map(|&page| (page, script_name(page))).chain([(entry, MAIN.into())]);
        for (start, name) in starts {
            for path in self.needed_by(start) {
                homes.entry(path).and_modify(|home| *home = MAIN.into()).or_insert_with(|| name.clone());
            }
        }
        homes
    }

    fn needed_by<'a>(&'a self, start: &'a Path) -> BTreeSet<&'a Path> {
        let mut needed = BTreeSet::from([start]);
        for module in self.modules.iter().rev() {
            if needed.contains(module.path.as_path()) {
                needed.extend(module.imports.iter().map(PathBuf::as_path));
            }
        }
        needed
    }

    fn index(&self, path: &Path) -> usize {
        self.modules.iter().position(|module| module.path == path).expect("every import is loaded")
    }

    fn get(&self, path: &Path) -> &Module {
        &self.modules[self.index(path)]
    }

    /// The variable that holds a module's exports.
    fn variable(&self, path: &Path) -> String {
        format!("$module{}", self.index(path))
    }

    fn variables(&self, paths: &BTreeSet<&PathBuf>) -> String {
        paths.iter().map(|path| self.variable(path)).collect::<Vec<_>>().join(",")
    }

    fn code<'a>(&self, modules: impl IntoIterator<Item = &'a Module>) -> String {
        let declare = |module: &Module| {
            format!("const {} = {};\n", self.variable(&module.path), module.as_expression(|path| self.variable(path)))
        };
        modules.into_iter().map(declare).collect()
    }
}
