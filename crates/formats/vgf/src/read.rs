//! Reading a file that may be damaged.

use std::cell::Cell;

use spirelle_flatbuffer::{Damaged, Field, Table, Vector};
use spirelle_ir::Buffer;

use crate::layout::*;
use crate::vulkan::{DescriptorType, Format, Sampler};
use crate::*;

/// Why a file could not be read.
#[derive(Clone, PartialEq, Debug, thiserror::Error)]
pub enum ReadError {
    /// It is some other kind of file.
    #[error("it is not a VGF file")]
    NotVgf,
    /// It has this version, which is not read.
    #[error("it is a VGF file of version {}.{}.{}; versions 0.4 and 0.5 are read", .0[0], .0[1], .0[2])]
    Version([u8; 3]),
    /// This part of it makes no sense.
    #[error("the VGF file is damaged or cut short, in its {0}")]
    Damaged(&'static str),
}

/// Whether `bytes` start as a VGF file does.
pub fn is_vgf(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Marks a failure before it is known which section to blame.
struct Unsound;

impl From<Damaged> for Unsound {
    fn from(_: Damaged) -> Self {
        Self
    }
}

type Result<T, E = Unsound> = std::result::Result<T, E>;

impl Vgf {
    /// Reads a file, and leaves the weights in it. Every position in the result is in range.
    pub fn read(file: &Buffer) -> Result<Self, ReadError> {
        if !is_vgf(file) {
            return Err(ReadError::NotVgf);
        }
        let header = file.get(..HEADER_SIZE).ok_or(ReadError::Damaged("header"))?;
        let version = [0, 1, 2].map(|part| header[VERSION_AT + part]);
        if !matches!(version, [0, 4 | 5, _]) {
            return Err(ReadError::Version(version));
        }
        let section = |index: usize| {
            let at = SECTIONS_AT + 16 * index;
            part(file, u64::read(header, at)?, u64::read(header, at + 8)?)
        };
        let blame = |name| move |Unsound| ReadError::Damaged(name);
        let (mut vgf, reader) = (Self::default(), Reader { allowance: Cell::new(file.len()) });
        vgf.modules = (section(0).and_then(|data| reader.list(&data, Reader::module)))
            .map_err(blame("modules"))?;
        vgf.resources = (section(2).and_then(|data| reader.list(&data, Reader::resource)))
            .map_err(blame("resources"))?;
        vgf.constants = section(3).and_then(|data| constants(&data)).map_err(blame("constants"))?;
        section(1).and_then(|data| reader.sequence(&data, &mut vgf)).map_err(blame("sequence"))?;
        if vgf.is_connected() { Ok(vgf) } else { Err(ReadError::Damaged("cross-references")) }
    }

    fn is_connected(&self) -> bool {
        let is_resource = |position: u32| (position as usize) < self.resources.len();
        let is_sound = |segment: &Segment| {
            let sets = segment.sets.iter().flat_map(|set| &set.slots);
            let mut slots = sets.chain(&segment.inputs).chain(&segment.outputs);
            (segment.module as usize) < self.modules.len()
                && slots.all(|slot| is_resource(slot.resource))
                && segment.constants.iter().all(|&(_, at)| (at as usize) < self.constants.len())
        };
        self.segments.iter().all(is_sound)
            && self.inputs.iter().chain(&self.outputs).all(|end| is_resource(end.slot.resource))
            && self.constants.iter().all(|constant| is_resource(constant.resource))
    }
}

fn part(whole: &Buffer, offset: u64, size: u64) -> Result<Buffer> {
    let end = offset.checked_add(size).filter(|&end| end <= whole.len() as u64).ok_or(Unsound)?;
    Ok(whole.slice(offset as usize..end as usize))
}

fn present(value: u32) -> Option<u32> {
    (value != ABSENT).then_some(value)
}

fn constants(section: &Buffer) -> Result<Vec<Constant>> {
    if !section.starts_with(CONSTANTS_MAGIC) {
        return Err(Unsound);
    }
    let count = u64::read(section, CONSTANTS_MAGIC.len())?;
    let size = count.saturating_mul(CONSTANT_RECORD_SIZE as u64);
    let records = part(section, CONSTANTS_HEADER_SIZE as u64, size)?;
    let data = section.slice(CONSTANTS_HEADER_SIZE + records.len()..section.len());
    let constant = |record: &[u8]| {
        if i32::read(record, 4)? < -1 {
            return Err(Unsound);
        }
        Ok(Constant {
            resource: u32::read(record, 0)?,
            sparse_dimension: present(u32::read(record, 4)?),
            data: part(&data, u64::read(record, 16)?, u64::read(record, 8)?)?.into(),
            copies: 1,
        })
    };
    records.chunks(CONSTANT_RECORD_SIZE).map(constant).collect()
}

/// The first fields of a table of numbers.
fn numbers<const N: usize>(table: Table<'_>) -> Result<[u32; N]> {
    let mut fields = [0; N];
    for (position, field) in (0..).zip(&mut fields) {
        *field = table.value(position)?;
    }
    Ok(fields)
}

struct Reader {
    /// How many more bytes may be copied. Tables can share their parts, so without a bound a small
    /// file could stand for a vast one.
    allowance: Cell<usize>,
}

impl Reader {
    fn spend(&self, bytes: usize) -> Result<()> {
        self.allowance.set(self.allowance.get().checked_sub(bytes).ok_or(Unsound)?);
        Ok(())
    }

    fn vector<'a, T: Field<'a>>(&self, table: Table<'a>, field: u16) -> Result<Vector<'a, T>> {
        let vector = table.vector(field)?;
        self.spend(vector.bytes().len()).map(|()| vector)
    }

    fn text(&self, text: &str) -> Result<String> {
        self.spend(text.len()).map(|()| text.to_owned())
    }

    fn tables<T>(
        &self,
        table: Table<'_>,
        field: u16,
        read: impl Fn(&Self, Table<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.vector(table, field)?.map(|item| read(self, item?)).collect()
    }

    fn list<T>(&self, data: &[u8], read: fn(&Self, Table<'_>) -> Result<T>) -> Result<Vec<T>> {
        self.tables(Table::root(data)?, ONLY, read)
    }

    fn slots(&self, table: Table<'_>, field: u16) -> Result<Vec<Slot>> {
        self.tables(table, field, |_, slot| {
            numbers(slot).map(|[binding, resource]| Slot { binding, resource })
        })
    }

    fn module(&self, table: Table<'_>) -> Result<Module> {
        let code = match (table.value(module::LANGUAGE)?, table.get(module::CODE)?) {
            (language::SPIRV, Some(code)) => Code::Spirv(self.vector(code, ONLY)?.to_vec()?),
            (language::GLSL, Some(code)) => Code::Glsl(self.text(code.value(ONLY)?)?),
            (language::HLSL, Some(code)) => Code::Hlsl(self.text(code.value(ONLY)?)?),
            _ => Code::Spirv(Vec::new()),
        };
        let pipeline = usize::from(table.value::<u8>(module::PIPELINE)?);
        Ok(Module {
            pipeline: *[Pipeline::Compute, Pipeline::Graph].get(pipeline).ok_or(Unsound)?,
            name: self.text(table.value(module::NAME)?)?,
            entry_point: self.text(table.value(module::ENTRY_POINT)?)?,
            code,
        })
    }

    fn resource(&self, table: Table<'_>) -> Result<Resource> {
        let categories =
            [Category::Input, Category::Output, Category::Intermediate, Category::Constant];
        let category = usize::from(table.value::<u8>(resource::CATEGORY)?);
        let shape = match table.get(resource::DESCRIPTION)? {
            Some(description) => self.vector(description, description::SHAPE)?.to_vec()?,
            None => Vec::new(),
        };
        Ok(Resource {
            category: *categories.get(category).ok_or(Unsound)?,
            descriptor_type: present(table.value(resource::DESCRIPTOR_TYPE)?).map(DescriptorType),
            format: Format(table.value(resource::FORMAT)?),
            shape,
            sampler: table.get(resource::SAMPLER)?.map(numbers).transpose()?.map(Sampler),
            alias_group: table.get(resource::ALIAS_GROUP)?.and_then(present),
        })
    }

    fn sequence(&self, data: &[u8], vgf: &mut Vgf) -> Result<()> {
        let table = Table::root(data)?;
        let endpoints = |slots, names| -> Result<Vec<Endpoint>> {
            let mut names = table.vector(names)?;
            let named =
                |slot| Ok(Endpoint { name: self.text(names.next().unwrap_or(Ok(""))?)?, slot });
            self.slots(table, slots)?.into_iter().map(named).collect()
        };
        vgf.inputs = endpoints(sequence::INPUTS, sequence::INPUT_NAMES)?;
        vgf.outputs = endpoints(sequence::OUTPUTS, sequence::OUTPUT_NAMES)?;
        vgf.segments = self.tables(table, sequence::SEGMENTS, Self::segment)?;
        Ok(())
    }

    fn segment(&self, table: Table<'_>) -> Result<Segment> {
        let mut sets = self.tables(table, segment::SETS, |reader, set| {
            let index = set.get(set::INDEX)?.unwrap_or(ABSENT);
            Ok(DescriptorSet { index, slots: reader.slots(set, set::SLOTS)? })
        })?;
        for (position, set) in (0..).zip(&mut sets) {
            set.index = present(set.index).unwrap_or(position);
        }
        let mut constants = self.tables(table, segment::CONSTANT_BINDINGS, |_, binding| {
            numbers(binding).map(<(u32, u32)>::from)
        })?;
        if constants.is_empty() {
            let positions = self.vector(table, segment::CONSTANTS)?.to_vec()?;
            constants.extend(positions.into_iter().map(|position: u32| (position, position)));
        }
        let dispatch = self.vector(table, segment::DISPATCH)?.to_vec()?;
        Ok(Segment {
            name: self.text(table.value(segment::NAME)?)?,
            module: table.value(segment::MODULE)?,
            sets,
            inputs: self.slots(table, segment::INPUTS)?,
            outputs: self.slots(table, segment::OUTPUTS)?,
            constants,
            dispatch: dispatch.try_into().unwrap_or_default(),
            push_constants: self.tables(table, segment::PUSH_CONSTANTS, |_, range| {
                numbers(range).map(|[stages, offset, size]| PushConstantRange {
                    stages,
                    offset,
                    size,
                })
            })?,
        })
    }
}
