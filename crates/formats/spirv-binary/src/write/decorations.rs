//! Names and decorations.

use smallvec::SmallVec;
use spirelle_ir::{Attr, AttrKind, Context, Result, Type};
use spirelle_spirv::decoration::{self, COPY, FORWARD_REFS, NAME, ON_ARGUMENT, SOURCE_LINE};
use spirelle_spirv::grammar::{Parameter, parameters};
use spirelle_spirv::{DecorationAttr, LinkageAttr, Version};
use spirv::{Decoration, Op as Opcode};

use super::Writer;
use super::words::Part;
use crate::is_made_up;

/// Attributes without a dialect's prefix that are not decorations, and are no mistake.
const OTHER_KEYS: [&str; 3] = [COPY, FORWARD_REFS, "sym_visibility"];

#[derive(Clone, Copy)]
pub enum Target {
    Id(u32),
    Argument(u32),
    /// A structure, and the index of a member.
    Member(u32, u32),
    /// A function or a graph, which may have attributes that say nothing to SPIR-V.
    Function(u32),
}

impl Target {
    fn choose(self, whole: Opcode, member: Opcode) -> Opcode {
        if matches!(self, Self::Member(..)) { member } else { whole }
    }
}

fn one_or_many<'c>(ctx: &'c Context, value: &'c Attr) -> &'c [Attr] {
    value.as_array(ctx).unwrap_or(std::slice::from_ref(value))
}

impl Writer<'_> {
    /// Names `id` after its symbol or structure, unless `dict` names it.
    pub(super) fn name_after(&mut self, id: u32, name: Option<Attr>, dict: Attr) -> Result {
        let name = name.and_then(|name| name.as_bytes(self.ctx)).filter(|name| !is_made_up(name));
        match name.filter(|_| dict.entry(self.ctx, NAME).is_none()) {
            Some(name) => self.emit_with_text(Part::Names, Opcode::Name, &[id], name),
            None => Ok(()),
        }
    }

    /// Writes the names and decorations in `dict`, and returns the source line in it.
    #[inline]
    pub(super) fn decorate(&mut self, target: Target, dict: Attr) -> Result<Option<Attr>> {
        if dict == Attr::EMPTY_DICT { Ok(None) } else { self.decorate_again(target, dict) }
    }

    /// A few dictionaries make up most decorations, so the words of one that took a single
    /// instruction are copied from then on.
    fn decorate_again(&mut self, target: Target, dict: Attr) -> Result<Option<Attr>> {
        let (Target::Id(id @ 1..) | Target::Argument(id)) = target else {
            return self.write_entries(target, dict);
        };
        let (key, words) =
            ((dict, matches!(target, Target::Id(_))), &mut self.parts[Part::Annotations as usize]);
        let start = words.len();
        if let Some(&earlier) = self.decorations.get(&key) {
            words.extend_from_within(earlier..earlier + (words[earlier] >> 16) as usize);
            words[start + 1] = id;
            return Ok(None);
        }
        let line = self.write_entries(target, dict)?;
        let written = &self.parts[Part::Annotations as usize][start..];
        let is_single =
            written.first().is_some_and(|first| (first >> 16) as usize == written.len());
        if is_single && dict.as_dict(self.ctx).is_some_and(|entries| entries.len() == 1) {
            self.decorations.insert(key, start);
        }
        Ok(line)
    }

    fn write_entries(&mut self, target: Target, dict: Attr) -> Result<Option<Attr>> {
        let (ctx, mut line) = (self.ctx, None);
        for entry in dict.as_dict(ctx).unwrap_or_default() {
            let key = entry.name.as_str(ctx).unwrap_or_default();
            match key.strip_prefix("spirv.").unwrap_or(key) {
                SOURCE_LINE => line = Some(entry.value),
                NAME => self.names(target, entry.value)?,
                _ if let Some(found) = decoration::from_key(key) => {
                    self.decoration(target, found, entry.value)?
                }
                _ if key == ON_ARGUMENT
                    && let Some(found) = DecorationAttr::read(ctx, entry.value) =>
                {
                    self.decoration(target, found, Attr::UNIT)?
                }
                _ if key.contains('.') || OTHER_KEYS.contains(&key) => {}
                _ if matches!(target, Target::Function(_)) => {}
                _ => return Err(self.error(format!("the attribute '{key}' is not a decoration"))),
            }
        }
        Ok(line)
    }

    fn target_words(&self, target: Target) -> Result<SmallVec<[u32; 2]>> {
        match target {
            Target::Id(0) => Err(self.error("without a result, this cannot be named or decorated")),
            Target::Id(id) | Target::Argument(id) | Target::Function(id) => {
                Ok(SmallVec::from_slice(&[id]))
            }
            Target::Member(id, index) => Ok([id, index].into()),
        }
    }

    fn names(&mut self, target: Target, value: Attr) -> Result {
        for name in one_or_many(self.ctx, &value) {
            let text = name.as_bytes(self.ctx).ok_or_else(|| self.error("a name is a string"))?;
            let opcode = target.choose(Opcode::Name, Opcode::MemberName);
            self.emit_with_text(Part::Names, opcode, &self.target_words(target)?, text)?;
        }
        Ok(())
    }

    /// Declares what the decorations in `dict` refer to, which has to come before their target.
    pub(super) fn declare_decoration_ids(&mut self, dict: Attr) -> Result {
        let ctx = self.ctx;
        for entry in dict.as_dict(ctx).unwrap_or_default() {
            let found = entry.name.as_str(ctx).and_then(decoration::from_key);
            let mut kinds =
                found.into_iter().flat_map(|it| parameters(DecorationAttr::DEF, it as u32));
            if kinds.any(|kind| kind == Parameter::Id) {
                one_or_many(ctx, &entry.value)
                    .iter()
                    .try_for_each(|&it| self.id_of(it).map(drop))?;
            }
        }
        Ok(())
    }

    pub(super) fn decoration(&mut self, target: Target, which: Decoration, value: Attr) -> Result {
        let ctx = self.ctx;
        let kinds = SmallVec::<[_; 3]>::from_iter(parameters(DecorationAttr::DEF, which as u32));
        let takes_list = kinds.len() > 1 || kinds[..] == [Parameter::Integers];
        let is_whole = |it: &Attr| it.as_array(ctx).is_some() || it.as_dialect(ctx).is_some();
        let instances = match value.as_array(ctx) {
            Some(items) if !takes_list || items.iter().any(is_whole) => items,
            // MLIR has these only in an array.
            None if value.as_dialect(ctx).is_some()
                && takes_list
                && LinkageAttr::cast(ctx, value).is_none() =>
            {
                &[]
            }
            _ => std::slice::from_ref(&value),
        };
        let mut fits = !instances.is_empty();
        for &instance in instances {
            let instance = decoration::built_in_case(ctx, which, instance);
            let values: SmallVec<[Attr; 3]> = match &ctx[instance] {
                AttrKind::Unit => SmallVec::new(),
                AttrKind::Dialect(it) if takes_list => {
                    it.params.iter().flatten().copied().collect()
                }
                AttrKind::Array(items) if kinds.len() > 1 => items[..].into(),
                _ => SmallVec::from_slice(&[instance]),
            };
            fits &= values.len() == kinds.len()
                && kinds.iter().zip(&values).all(|(&kind, &value)| accepts(ctx, kind, value));
            if fits {
                self.write_decoration(target, which, &kinds, &values)?;
            }
        }
        let why = || format!("'{}' cannot be {}", decoration::key(which), ctx.show(value));
        if fits { Ok(()) } else { Err(self.error(why())) }
    }

    fn write_decoration(
        &mut self,
        target: Target,
        which: Decoration,
        kinds: &[Parameter],
        values: &[Attr],
    ) -> Result {
        // The instruction for strings came later than the first of these decorations.
        let is_text = matches!(which, Decoration::UserSemantic | Decoration::UserTypeGOOGLE)
            && (self.vce.version(self.ctx) >= Version::V1_4
                || self.vce.extensions(self.ctx).any(|name| name.starts_with("SPV_GOOGLE_")));
        if let (Target::Argument(id), Decoration::Constant) = (target, which) {
            // Kernels have this, but the validator allows it only by way of a group.
            let group = self.fresh_id();
            self.write_decoration(Target::Id(group), which, kinds, values)?;
            self.emit(Part::Annotations, Opcode::DecorationGroup, &[group])?;
            return self.emit(Part::Annotations, Opcode::GroupDecorate, &[group, id]);
        }
        let has_ids = kinds.contains(&Parameter::Id);
        let opcode = match () {
            _ if has_ids => target.choose(Opcode::DecorateId, Opcode::MemberDecorateIdEXT),
            _ if is_text => target.choose(Opcode::DecorateString, Opcode::MemberDecorateString),
            _ => target.choose(Opcode::Decorate, Opcode::MemberDecorate),
        };
        let open = self.begin(opcode as u32, &self.target_words(target)?);
        self.pending.push(which as u32);
        for &value in values {
            if has_ids { self.push_ids(value) } else { self.push_literal(value) }?;
        }
        self.end(open, Part::Annotations)
    }
}

fn accepts(ctx: &Context, kind: Parameter, value: Attr) -> bool {
    let is_integer = |it: &Attr| it.as_i64(ctx).is_some();
    match kind {
        Parameter::Id => value.as_array(ctx).is_none(),
        Parameter::Integer => is_integer(&value),
        Parameter::Integers => one_or_many(ctx, &value).iter().all(is_integer),
        Parameter::Float => value.ty(ctx) == Some(Type::F32),
        Parameter::String => value.as_bytes(ctx).is_some(),
        Parameter::Enum(def) => def.read(ctx, value).is_some(),
    }
}
