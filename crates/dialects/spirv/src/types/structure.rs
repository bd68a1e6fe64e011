//! Structures. The members and decorations are one attribute: a parameter of the type, or for a
//! recursive structure, which its name identifies, the type's contents.

use std::collections::HashSet;

use spirelle_ir::{Attr, Context, Type};

use super::uniform_part;
use crate::StructType;

/// A member of a structure.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Member {
    /// Its type.
    pub ty: Type,
    /// The dictionary of its [decorations](crate::decoration), with its offset and its name.
    pub decorations: Attr,
}

impl Member {
    /// A member with no decorations.
    pub fn new(ty: Type) -> Self {
        Self { ty, decorations: Attr::EMPTY_DICT }
    }

    /// The same member at this offset in bytes.
    pub fn at(self, ctx: &Context, offset: u32) -> Self {
        let offset = Some(ctx.int(Type::I32, offset.into()));
        Self { decorations: self.decorations.with_entry(ctx, "offset", offset), ..self }
    }

    /// Its offset in bytes, if it has one.
    pub fn offset(self, ctx: &Context) -> Option<u32> {
        self.decorations.entry(ctx, "offset")?.as_bits(ctx)?.try_into().ok()
    }
}

fn pack(ctx: &Context, members: &[Member], decorations: Attr) -> Attr {
    let types = ctx.array(members.iter().map(|member| ctx.type_attr(member.ty)));
    ctx.array([types, ctx.array(members.iter().map(|member| member.decorations)), decorations])
}

impl StructType {
    /// The structure of these types, with no name, offsets or decorations.
    pub fn of(ctx: &Context, types: &[Type]) -> Self {
        Self::new(ctx, &Vec::from_iter(types.iter().copied().map(Member::new)), Attr::EMPTY_DICT)
    }

    /// The structure with these members and this dictionary of decorations, such as `{block}`.
    pub fn new(ctx: &Context, members: &[Member], decorations: Attr) -> Self {
        Self::get(ctx, None, 0, None).with_members(ctx, members, decorations)
    }

    /// A structure that has the name and copy number of this one, and is not recursive.
    pub fn with_members(self, ctx: &Context, members: &[Member], decorations: Attr) -> Self {
        Self::get(ctx, self.name(ctx), self.copy(ctx), Some(pack(ctx, members, decorations)))
    }

    /// Gives members to a structure that was made with only a name, so that they can point to it.
    /// Returns false if it already has others.
    #[must_use]
    pub fn define(self, ctx: &Context, members: &[Member], decorations: Attr) -> bool {
        self.0.as_dialect(ctx).is_some_and(|it| it.define(pack(ctx, members, decorations)))
    }

    /// Whether it is a part of one of `members`, at any depth. Pointers are not followed.
    pub(crate) fn is_held_by(self, ctx: &Context, members: &[Member]) -> bool {
        let (mut pending, mut seen) =
            (Vec::from_iter(members.iter().map(|member| member.ty)), HashSet::new());
        while let Some(ty) = pending.pop() {
            match Self::cast(ctx, ty) {
                _ if !seen.insert(ty) => {}
                Some(structure) => pending.extend(structure.member_types(ctx)),
                None => pending.extend(uniform_part(ty, ctx)),
            }
        }
        seen.contains(&self.0)
    }

    /// Whether its members lead back to it.
    pub fn is_recursive(self, ctx: &Context) -> bool {
        self.literal(ctx).is_none()
    }

    /// Whether it has been given its members.
    pub fn is_defined(self, ctx: &Context) -> bool {
        self.part(ctx, 0).is_some()
    }

    fn part(self, ctx: &Context, index: usize) -> Option<Attr> {
        let packed = self.literal(ctx).or_else(|| self.0.as_dialect(ctx)?.contents())?;
        packed.as_array(ctx)?.get(index).copied()
    }

    fn list(self, ctx: &Context, index: usize) -> &[Attr] {
        self.part(ctx, index).and_then(|list| list.as_array(ctx)).unwrap_or_default()
    }

    /// The type of the member at `index`, if there is one.
    pub fn member_type(self, ctx: &Context, index: usize) -> Option<Type> {
        self.list(ctx, 0).get(index)?.as_type(ctx)
    }

    /// The types of the members.
    pub fn member_types(self, ctx: &Context) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.list(ctx, 0).iter().map(|ty| ty.as_type(ctx).unwrap_or(Type::NONE))
    }

    /// The members.
    pub fn members(self, ctx: &Context) -> impl ExactSizeIterator<Item = Member> + Clone {
        let pairs = self.member_types(ctx).zip(self.list(ctx, 1));
        pairs.map(|(ty, &decorations)| Member { ty, decorations })
    }

    /// The dictionary of the structure's own decorations.
    pub fn decorations(self, ctx: &Context) -> Attr {
        self.part(ctx, 2).unwrap_or(Attr::EMPTY_DICT)
    }
}
