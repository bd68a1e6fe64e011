//! What each SPIR-V type becomes as a value, and where its parts lie in memory.
//!
//! A value has one LLVM part for each SPIR-V part. If LLVM would lay that type out as SPIR-V
//! asks, memory uses it too. Otherwise memory is bytes, and is addressed by offset.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use hashbrown::HashMap;
use spirelle_ir::{Attr, Context, FloatKind, Type, TypeKind};
use spirelle_llvm::{self as llvm, Layout};
use spirelle_rewrite::{TypeConverter, TypeList};
use spirelle_spirv::{self as spirv, StorageClass};

use crate::known::Constants;

/// What decides the forms of a module's types.
#[derive(Clone, Copy)]
pub struct Conventions {
    /// Whether storage classes get OpenCL's address spaces.
    pub has_address_spaces: bool,
    /// Whether a structure without offsets is packed, as in MLIR, or laid out as in C.
    pub packs_structures: bool,
}

/// The layout that a structure's member gives to the matrices and columns in it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct View {
    /// The bytes between columns, or between rows. 0 leaves it to the type.
    matrix_stride: u32,
    is_row_major: bool,
}

pub struct Form {
    /// The SPIR-V type, and how it is viewed.
    pub source: (Type, View),
    pub value: Type,
    pub layout: Layout,
    /// The alignment that an address of one is sure to have: that of its scalars.
    pub sure_alignment: u64,
    /// Whether `value` has this layout in LLVM.
    pub is_exact: bool,
    /// Whether it is exact, and its padding cannot be a neighbour's bytes.
    pub moves_whole: bool,
    pub parts: Parts,
    depth: u32,
}

pub enum Parts {
    None,
    /// A `count` of 0 is a length that the host decides.
    Repeated {
        each: Rc<Form>,
        count: u64,
        stride: u64,
    },
    Members(Vec<(Rc<Form>, u64)>),
}

impl Form {
    /// The form of a scalar or a vector.
    fn of_numbers(
        source: (Type, View),
        value: Type,
        layout: Layout,
        is_exact: bool,
        parts: Parts,
    ) -> Self {
        let sure_alignment = match &parts {
            Parts::Repeated { each, .. } => each.layout.size,
            _ => layout.align,
        };
        Self {
            source,
            value,
            layout,
            sure_alignment,
            is_exact,
            moves_whole: is_exact,
            parts,
            depth: 0,
        }
    }

    pub fn part_count(&self) -> u64 {
        match &self.parts {
            Parts::None => 0,
            Parts::Repeated { count, .. } => *count,
            Parts::Members(members) => members.len() as u64,
        }
    }

    /// The part at `index`, which is less than their number, and its offset.
    pub fn part(&self, index: u64) -> (&Rc<Self>, u64) {
        match &self.parts {
            Parts::None => unreachable!("a scalar has no parts"),
            Parts::Repeated { each, stride, .. } => (each, stride * index),
            Parts::Members(members) => (&members[index as usize].0, members[index as usize].1),
        }
    }

    /// Whether a variable of this form is best handled as one value, rather than as memory.
    pub fn is_small(&self) -> bool {
        self.layout.size <= REGISTER_BYTES
    }

    /// The type of a variable that holds one, and the alignment to state for it, or 0.
    pub fn storage(&self, ctx: &Context) -> (Type, u64) {
        match self.is_exact {
            true => (self.value, 0),
            false => {
                (llvm::ArrayType::get(ctx, self.layout.size as i64, Type::I8).0, self.layout.align)
            }
        }
    }
}

/// The most bytes in a type, which keeps sums and products of offsets from overflowing.
const LARGEST: u64 = 1 << 47;
/// How deep composites may nest, which is SPIR-V's own limit.
pub const DEEPEST: u32 = 255;
/// The most bytes in a variable that is expected to stay in registers.
pub const REGISTER_BYTES: u64 = 64;
/// The most lanes in a vector.
const LANES: u64 = 1024;

type Table = HashMap<(Type, View), Option<Rc<Form>>>;

/// The forms of types, each worked out once.
pub struct Forms<'m> {
    ctx: &'m Context,
    conventions: Conventions,
    constants: &'m Constants,
    known: RefCell<Table>,
    /// How many types are being worked out.
    depth: Cell<u32>,
}

impl TypeConverter for Forms<'_> {
    fn convert(&self, ty: Type) -> Option<TypeList> {
        Some([self.value_type(ty)?].into_iter().collect())
    }
}

impl<'m> Forms<'m> {
    pub fn new(ctx: &'m Context, conventions: Conventions, constants: &'m Constants) -> Self {
        Self { ctx, conventions, constants, known: RefCell::default(), depth: Cell::new(0) }
    }

    pub fn value_type(&self, ty: Type) -> Option<Type> {
        self.scalar(ty).or_else(|| Some(self.of(ty, View::default())?.value))
    }

    pub fn address_space(&self, class: StorageClass) -> u32 {
        match class {
            _ if !self.conventions.has_address_spaces => 0,
            StorageClass::CrossWorkgroup | StorageClass::Input => 1,
            StorageClass::UniformConstant => 2,
            StorageClass::Workgroup => 3,
            StorageClass::Generic => 4,
            StorageClass::DeviceOnlyINTEL => 5,
            StorageClass::HostOnlyINTEL => 6,
            _ => 0,
        }
    }

    pub fn of(&self, ty: Type, view: View) -> Option<Rc<Form>> {
        // A structure that holds itself finds the `None` that stands for it meanwhile.
        if let Err(known) = self.known.borrow_mut().try_insert((ty, view), None) {
            return known.entry.get().clone();
        }
        let outer = self.depth.replace(self.depth.get() + 1);
        let form = (outer <= DEEPEST).then(|| self.work_out(ty, view)).flatten();
        let form = form.filter(|it| it.layout.size <= LARGEST && it.depth <= DEEPEST).map(Rc::new);
        self.depth.set(outer);
        self.known.borrow_mut().insert((ty, view), form.clone());
        form
    }

    fn scalar(&self, ty: Type) -> Option<Type> {
        use FloatKind::{BF16, F16, F32, F64};
        match self.ctx[ty] {
            _ if ty == Type::I32 || llvm::PointerType::cast(self.ctx, ty).is_some() => Some(ty),
            TypeKind::Int(width @ 1..=64, _) => Some(self.ctx.int_type(width)),
            TypeKind::Float(BF16 | F16 | F32 | F64) => Some(ty),
            // A handle, which libraries pass along.
            _ if ty.def(self.ctx) == Some(spirv::EventType::DEF) => {
                Some(llvm::PointerType::plain(self.ctx))
            }
            _ => {
                let class = spirv::PointerType::cast(self.ctx, ty)?.storage_class(self.ctx);
                Some(llvm::PointerType::get(self.ctx, self.address_space(class)).0)
            }
        }
    }

    fn work_out(&self, ty: Type, view: View) -> Option<Form> {
        let (ctx, source, plain) = (self.ctx, (ty, view), View::default());
        let stated = |stride: u32| (stride > 0).then_some(u64::from(stride));
        if let Some(value) = self.scalar(ty) {
            let layout = Layout::of(ctx, value)?;
            Some(Form::of_numbers(source, value, layout, true, Parts::None))
        } else if let Some((count @ 1..=LANES, false)) = llvm::lanes(ctx, ty) {
            let each = self.of(ty.element(ctx), plain).filter(|each| each.part_count() == 0)?;
            let (value, size) = (ty.with_element(ctx, each.value), each.layout.size);
            let stride = stated(view.matrix_stride).filter(|_| view.is_row_major).unwrap_or(size);
            // LLVM packs lanes such as booleans into bits, which have no address.
            let is_exact = stride == size && Layout::bits(ctx, each.value) == Some(8 * size);
            let align = size * count.next_power_of_two();
            let layout = Layout { size: stride * (count - 1) + size, align }.padded()?;
            let parts = Parts::Repeated { each, count, stride };
            Some(Form::of_numbers(source, value, layout, is_exact, parts))
        } else if let Some(matrix) = spirv::MatrixType::cast(ctx, ty) {
            let column =
                self.of(matrix.column(ctx), if view.is_row_major { view } else { plain })?;
            let stride = match view.is_row_major {
                true => Some(column.sure_alignment),
                false => stated(view.matrix_stride),
            };
            self.array(source, column, matrix.columns(ctx).into(), stride)
        } else if let Some(array) = spirv::ArrayType::cast(ctx, ty) {
            let count = self.constants.length(ctx, array).ok().filter(|&count| count > 0)?;
            self.array(source, self.of(array.element(ctx), view)?, count, stated(array.stride(ctx)))
        } else if let Some(array) = spirv::RuntimeArrayType::cast(ctx, ty) {
            self.array(source, self.of(array.element(ctx), view)?, 0, stated(array.stride(ctx)))
        } else {
            self.structure(spirv::StructType::cast(ctx, ty).filter(|it| it.is_defined(ctx))?)
        }
    }

    fn array(
        &self,
        source: (Type, View),
        each: Rc<Form>,
        count: u64,
        stated: Option<u64>,
    ) -> Option<Form> {
        let stride = stated.unwrap_or(each.layout.size);
        let is_exact = each.is_exact && stride == each.layout.size;
        let span = stride.checked_mul(count.saturating_sub(1))?.checked_add(each.layout.size)?;
        let size = if count == 0 { 0 } else { span.max(stride.checked_mul(count)?) };
        Some(Form {
            source,
            value: llvm::ArrayType::get(self.ctx, count.try_into().ok()?, each.value).0,
            layout: Layout { size, ..each.layout }.padded()?,
            sure_alignment: each.sure_alignment.min(alignment_of(stride)),
            is_exact,
            moves_whole: is_exact && each.moves_whole && (stated.is_none() || is_full(&each)),
            depth: each.depth + 1,
            parts: Parts::Repeated { each, count, stride },
        })
    }

    fn structure(&self, structure: spirv::StructType) -> Option<Form> {
        let ctx = self.ctx;
        let has_offsets = structure.members(ctx).any(|member| member.offset(ctx).is_some());
        let is_packed = !has_offsets
            && (self.conventions.packs_structures
                || structure.decorations(ctx).entry(ctx, "c_packed").is_some());
        let (mut natural, mut members) = (Layout::EMPTY, Vec::new());
        let (mut end, mut sure_alignment, mut is_exact, mut has_gaps) = (0, 1, true, false);
        for member in structure.members(ctx) {
            let form = self.of(member.ty, view_of(ctx, member.decorations))?;
            let align = if is_packed { 1 } else { form.layout.align };
            let usual = natural.append(Layout { align, ..form.layout })?;
            let offset = if has_offsets { member.offset(ctx)?.into() } else { usual };
            is_exact &= form.is_exact && offset == usual;
            has_gaps |= offset != end || !is_full(&form);
            end = end.max(offset.checked_add(form.layout.size)?);
            sure_alignment = sure_alignment.max(form.sure_alignment.min(align));
            members.push((form, offset));
        }
        let layout = Layout { size: end, ..natural }.padded()?;
        let types = members.iter().map(|(form, _)| form.value);
        Some(Form {
            source: (structure.0, View::default()),
            value: llvm::StructType::literal(ctx, types, is_packed).0,
            layout,
            sure_alignment,
            is_exact,
            moves_whole: is_exact
                && members.iter().all(|(form, _)| form.moves_whole)
                && !(has_offsets && (has_gaps || end != layout.size)),
            depth: members.iter().map(|(form, _)| form.depth + 1).max().unwrap_or(0),
            parts: Parts::Members(members),
        })
    }
}

/// Whether `form` is not a vector with a spare lane.
pub fn is_full(form: &Form) -> bool {
    match form.parts {
        Parts::Repeated { count, stride, .. } => count * stride == form.layout.size,
        _ => true,
    }
}

/// The greatest power of two that divides `offset`.
pub fn alignment_of(offset: u64) -> u64 {
    1 << offset.trailing_zeros().min(32)
}

fn view_of(ctx: &Context, decorations: Attr) -> View {
    let stride = decorations.entry(ctx, "matrix_stride").and_then(|it| it.as_bits(ctx));
    stride.map_or_else(View::default, |stride| View {
        matrix_stride: stride as u32,
        is_row_major: decorations.entry(ctx, "row_major").is_some(),
    })
}
