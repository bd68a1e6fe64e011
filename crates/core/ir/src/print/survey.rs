//! What has to be known before printing starts: aliases, resources and distinct numbers.

use hashbrown::{HashMap, HashSet};

use super::{PrintOptions, Printer};
use crate::context::Node;
use crate::{Attr, AttrKind, Context, ResourceId, parallel};

struct Visit {
    node: Node,
    /// How many aliases are nested in it, counting its own.
    depth: u32,
    /// Whether only the locations of operations use it, so that it can come after them.
    is_deferred: bool,
}

/// The types and attributes that printing would write, in order.
#[derive(Default)]
pub(super) struct Survey {
    visits: Vec<Visit>,
    indexes: ByNode<u32>,
}

#[derive(Default)]
pub(super) struct Tables {
    /// The number that ends each alias's name, unless it is 0.
    aliases: ByNode<u32>,
    /// The aliases in the order of their definitions, and whether each comes after the operations.
    definitions: Vec<(Node, bool)>,
    /// A name for each resource that no other has.
    pub resources: HashMap<ResourceId, String>,
    /// Those whose data is written.
    resource_order: Vec<ResourceId>,
    pub distinct: HashMap<Attr, usize>,
}

/// Something for some of the types and attributes. One index serves both.
struct ByNode<T>(Vec<Option<T>>);

impl<T> Default for ByNode<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> ByNode<T> {
    #[inline]
    fn index(node: Node) -> usize {
        match node {
            Node::Type(ty) => 2 * ty.index(),
            Node::Attr(attr) => 2 * attr.index() + 1,
        }
    }

    #[inline]
    fn get(&self, node: Node) -> Option<T> {
        *self.0.get(Self::index(node))?
    }

    fn entry(&mut self, node: Node) -> &mut Option<T> {
        self.0.resize(self.0.len().max(Self::index(node) + 1), None);
        &mut self.0[Self::index(node)]
    }
}

fn alias_prefix(ctx: &Context, node: Node) -> Option<&'static str> {
    match node {
        Node::Type(ty) => ctx[ty].alias(),
        Node::Attr(attr) => ctx[attr].alias(),
    }
}

impl Survey {
    /// Notes `node` and all that is in it. Returns its depth.
    pub fn visit(&mut self, ctx: &Context, node: Node, is_deferred: bool) -> u32 {
        let index = *self.indexes.entry(node).get_or_insert(self.visits.len() as u32) as usize;
        match self.visits.get_mut(index) {
            Some(known) if is_deferred || !known.is_deferred => return known.depth,
            Some(known) => known.is_deferred = false,
            None => self.visits.push(Visit { node, depth: 0, is_deferred }),
        }
        let mut deepest = 0;
        let mut visit =
            |child| deepest = deepest.max(parallel::nest(|| self.visit(ctx, child, is_deferred)));
        match node {
            Node::Type(ty) => ctx[ty].visit_children(&mut visit),
            Node::Attr(attr) => match &ctx[attr] {
                AttrKind::Loc(crate::LocKind::Name(_, Attr::UNKNOWN_LOC)) => {}
                kind => kind.visit_children(&mut visit),
            },
        }
        self.visits[index].depth =
            deepest + u32::from(deepest > 0 || alias_prefix(ctx, node).is_some());
        self.visits[index].depth
    }

    pub fn into_tables(self, ctx: &Context, options: &PrintOptions) -> Tables {
        let (mut tables, mut taken) = (Tables::default(), HashSet::new());
        for visit in &self.visits {
            let Node::Attr(attr) = visit.node else { continue };
            match ctx[attr] {
                AttrKind::Distinct(..) => drop(tables.distinct.insert(attr, tables.distinct.len())),
                AttrKind::DenseResource(ty, id) if !tables.resources.contains_key(&id) => {
                    let name = &*ctx.resource(id).name;
                    let mut candidates = std::iter::once(name.to_owned())
                        .chain((1..).map(|count| format!("{name}_{count}")));
                    tables.resources.extend(
                        candidates.find(|name| taken.insert(name.clone())).map(|name| (id, name)),
                    );
                    let count = ty.as_shaped(ctx).and_then(|shaped| shaped.element_count());
                    if options.elide_elements_above.is_none_or(|most| count <= Some(most)) {
                        tables.resource_order.push(id);
                    }
                }
                _ => {}
            }
        }
        let visits = self.visits.iter().filter(|_| !options.local_scope);
        let mut aliased: Vec<_> =
            visits.filter_map(|visit| Some((visit, alias_prefix(ctx, visit.node)?))).collect();
        aliased.sort_by_key(|(visit, prefix)| {
            (visit.depth, matches!(visit.node, Node::Attr(_)), *prefix)
        });
        let mut counts = HashMap::<&str, u32>::new();
        for (visit, prefix) in aliased {
            let count = counts.entry(prefix).or_default();
            *tables.aliases.entry(visit.node) = Some(*count);
            tables.definitions.push((visit.node, visit.is_deferred));
            *count += 1;
        }
        tables
    }
}

impl Printer<'_> {
    /// Notes `node` or writes its alias, and then returns true. Else it is for the caller to write.
    #[inline]
    pub(super) fn stands_in_for(&mut self, node: Node) -> bool {
        if let Some(survey) = &mut self.survey {
            survey.visit(self.ctx, node, false);
            return true;
        }
        self.tables.aliases.get(node).inspect(|&number| self.alias(node, number)).is_some()
    }

    fn alias(&mut self, node: Node, number: u32) {
        self.text(if matches!(node, Node::Type(_)) { "!" } else { "#" });
        self.text(alias_prefix(self.ctx, node).unwrap_or_default());
        if number > 0 {
            self.integer(number);
        }
    }

    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        for &(node, _) in
            self.tables.definitions.iter().filter(|(_, is_deferred)| *is_deferred == deferred)
        {
            self.stands_in_for(node);
            self.text(" = ");
            match node {
                Node::Type(ty) => self.type_itself(ty),
                Node::Attr(attr) => self.attr_itself(attr, super::attrs::TypeShown::Always),
            }
            self.text("\n");
            self.flush_if_full();
        }
    }

    pub(super) fn resources(&mut self) {
        let (ctx, tables) = (self.ctx, self.tables);
        let stored = tables
            .resource_order
            .iter()
            .filter_map(|id| Some((&tables.resources[id], ctx.resource(*id).contents.get()?)));
        let mut lead = "\n{-#\n  dialect_resources: {\n    builtin: {\n      ";
        for (name, (alignment, blob)) in stored {
            self.text(std::mem::replace(&mut lead, ",\n      "));
            self.keyword_or_string(name.as_bytes());
            self.text(": \"0x");
            self.hex(&alignment.to_le_bytes());
            self.hex_blob(blob);
            self.text("\"");
        }
        if lead.starts_with(',') {
            self.text("\n    }\n  }\n#-}\n");
        }
    }
}
