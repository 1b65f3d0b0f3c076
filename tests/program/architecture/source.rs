//! A crate's source as the paths that each file names, followed through imports and re-exports. Test code is left out.

use std::collections::BTreeMap;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// Such as `crate::engine::pieces::seat::Seat` or `std::fs::read`.
type Path = String;

/// A file names a path. One within the crate is the path at which the item is defined.
pub struct Mention {
    pub file: String,
    pub path: Path,
    /// None for a module, or an item of another crate.
    pub defined_in: Option<String>,
}

#[derive(Default)]
pub struct Source {
    modules: BTreeMap<Path, Module>,
    /// The items that other crates can see.
    pub public: Vec<String>,
}

#[derive(Default)]
struct Module {
    file: String,
    /// What each name that a `use` brings in stands for.
    imports: BTreeMap<String, Path>,
    paths: Vec<Path>,
}

impl Source {
    /// `read` gives the text of a file, such as `lib.rs` or `engine/mod.rs`, if there is one.
    pub fn parse(read: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut source = Self::default();
        source.add("crate", "lib.rs", &syn::parse_file(&read("lib.rs").unwrap()).unwrap().items, read);
        source
    }

    fn add(&mut self, name: &str, file: &str, items: &[Item], read: &dyn Fn(&str) -> Option<String>) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items.iter().filter(|item| !is_for_tests(Heading::of(item).attributes)) {
            let heading = Heading::of(item);
            let is_exported = heading.attributes.iter().any(|attribute| attribute.path().is_ident("macro_export"));
            self.public.extend((is_exported || name == "crate" && heading.is_public).then_some(heading.name));
            let Item::Mod(child) = item else {
                module.visit_item(item);
                continue;
            };
            let name = format!("{name}::{}", child.ident);
            if let Some((_, items)) = &child.content {
                self.add(&name, file, items, read);
                continue;
            }
            let stem = name["crate::".len()..].replace("::", "/");
            let files = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
            let (file, text) = files.iter().find_map(|file| Some((file, read(file)?))).expect(&stem);
            self.add(&name, file, &syn::parse_file(&text).expect(file).items, read);
        }
        self.modules.insert(name.to_owned(), module);
    }

    pub fn mentions(&self) -> Vec<Mention> {
        let mentions = self.modules.iter().flat_map(|(name, module)| {
            module.paths.iter().map(move |path| {
                let (path, defined_in) = self.resolve(name, path);
                Mention { file: module.file.clone(), path, defined_in }
            })
        });
        mentions.collect()
    }

    /// The folders of `engine` that have a file `game`.
    pub fn games(&self) -> Vec<&str> {
        self.modules.keys().filter_map(|name| name.strip_prefix("crate::engine::")?.strip_suffix("::game")).collect()
    }

    /// What `path` means in the module `from`, and the file that defines it.
    fn resolve(&self, from: &str, path: &str) -> (Path, Option<String>) {
        let (mut at, segments) = (from.to_owned(), path.split("::").collect::<Vec<_>>());
        for (index, &segment) in segments.iter().enumerate() {
            let (module, child, rest) = (&self.modules[&at], format!("{at}::{segment}"), &segments[index + 1..]);
            let is_child = self.modules.contains_key(&child);
            // In `use macro_name;` and `use toml::toml;` the first word is not the name that is brought in.
            let import =
                module.imports.get(segment).filter(|path| is_child || path.split("::").next() != Some(segment));
            at = match (segment, import) {
                ("crate", _) => segment.to_owned(),
                ("self", _) => at,
                ("super", _) => at.rsplit_once("::").unwrap().0.to_owned(),
                // A function may have its module's name.
                (_, import) if is_child && (import.is_none() || !rest.is_empty()) => child,
                (_, Some(import)) => return self.resolve(&at, &[&[import.as_str()], rest].concat().join("::")),
                _ if index == 0 => return (path.to_owned(), None),
                _ => return ([&[child.as_str()], rest].concat().join("::"), Some(module.file.clone())),
            };
        }
        (at, None)
    }
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let under = |ident: &syn::Ident| [prefix, &[ident.to_string()][..usize::from(ident != "self")]].concat();
        let (path, name) = match tree {
            UseTree::Path(path) => return self.add_use(&[prefix, &[path.ident.to_string()]].concat(), &path.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Glob(_) => return self.paths.push(prefix.join("::") + "::*"),
            UseTree::Name(name) => (under(&name.ident), None),
            UseTree::Rename(rename) => (under(&rename.ident), Some(rename.rename.to_string())),
        };
        self.imports.insert(name.unwrap_or_else(|| path[path.len() - 1].clone()), path.join("::"));
        self.paths.push(path.join("::"));
    }

    /// The paths among the arguments of a macro or an attribute, which have no fixed syntax.
    fn add_tokens(&mut self, tokens: &str) {
        let tokens = tokens.replace(" ::", "::").replace(":: ", "::");
        let words = tokens.split(|character: char| !character.is_alphanumeric() && !"_:".contains(character));
        self.paths.extend(words.filter(|word| word.contains("::")).map(|word| word.trim_matches(':').to_owned()));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>().join("::"));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(&call.tokens.to_string());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.visit_path(&list.path);
        self.add_tokens(&list.tokens.to_string());
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    // `pub(super)` is no use of the parent.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
    })
}

/// What comes before the body of an item.
struct Heading<'a> {
    attributes: &'a [Attribute],
    is_public: bool,
    name: String,
}

impl<'a> Heading<'a> {
    fn of(item: &'a Item) -> Self {
        let (attributes, visibility, name): (&[_], _, _) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.vis), Some(&item.sig.ident)),
            Item::ForeignMod(item) => (&item.attrs, None, None),
            Item::Impl(item) => (&item.attrs, None, None),
            Item::Macro(item) => (&item.attrs, None, item.ident.as_ref()),
            Item::Mod(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Static(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.vis), Some(&item.ident)),
            Item::Use(item) => (&item.attrs, Some(&item.vis), None),
            _ => panic!("this kind of item is not checked yet"),
        };
        let name = name.map_or("a re-export".to_owned(), ToString::to_string);
        Self { attributes, is_public: matches!(visibility, Some(Visibility::Public(_))), name }
    }
}
