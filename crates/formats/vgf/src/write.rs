//! Writing a file in one pass, so that it can go to a pipe.

use std::io::{self, Write};

use flatbuffers::{FlatBufferBuilder, ForwardsUOffset, Vector, WIPOffset};
use spirelle_flatbuffer::{slot, table};

use crate::layout::*;
use crate::{Code, Constant, Endpoint, Module, Resource, Segment, Slot, Vgf};

type Builder = FlatBufferBuilder<'static>;
type Table = WIPOffset<flatbuffers::TableFinishedWIPOffset>;

impl Vgf {
    /// Writes the file. Panics if a segment's module is not there.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(out, |index, out| self.constants[index].write_data(out))
    }

    /// Like [`Vgf::write`], for constants that are rearranged on the way. `write_data` gets the
    /// position of each in turn, and must write as many bytes as its [`Constant::size`].
    pub fn write_with(
        &self,
        out: &mut dyn Write,
        mut write_data: impl FnMut(usize, &mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let code_size = |module: &Module| match &module.code {
            Code::Spirv(words) => size_of_val(&words[..]),
            Code::Glsl(text) | Code::Hlsl(text) => text.len(),
        };
        let code_size: usize = self.modules.iter().map(code_size).sum();
        if code_size > flatbuffers::FLATBUFFERS_MAX_BUFFER_SIZE / 2 {
            return Err(io::Error::other("a VGF file cannot hold more than 1 GiB of code"));
        }
        let sections = [
            section(code_size, |b| list(b, &self.modules, module)),
            section(0, |b| self.sequence(b)),
            section(0, |b| list(b, &self.resources, resource)),
        ];
        let (records, data_size) = self.constant_records();

        let mut header = MAGIC.to_vec();
        header.resize(VERSION_AT, 0);
        header.extend(VERSION);
        header.resize(SECTIONS_AT, 0);
        let sizes = sections.iter().map(|section| section.finished_data().len() as u64);
        let mut offset = HEADER_SIZE as u64;
        for size in sizes.chain([records.len() as u64 + data_size]) {
            header.extend([offset, size].map(u64::to_le_bytes).as_flattened());
            offset += size.next_multiple_of(ALIGNMENT);
        }
        header.resize(HEADER_SIZE, 0);

        out.write_all(&header)?;
        for section in &sections {
            out.write_all(section.finished_data())?;
            pad(section.finished_data().len() as u64, out)?;
        }
        out.write_all(&records)?;
        self.constants.iter().enumerate().try_for_each(|(index, constant)| {
            write_data(index, out)?;
            pad(constant.size(), out)
        })
    }

    /// The start of the constants' section, and the size of the data after it.
    fn constant_records(&self) -> (Vec<u8>, u64) {
        let mut records = CONSTANTS_MAGIC.to_vec();
        records.extend((self.constants.len() as u64).to_le_bytes());
        let mut offset = 0;
        for constant in &self.constants {
            let words = [constant.resource, constant.sparse_dimension.unwrap_or(ABSENT)];
            records.extend(words.map(u32::to_le_bytes).as_flattened());
            records.extend([constant.size(), offset].map(u64::to_le_bytes).as_flattened());
            offset += constant.size().next_multiple_of(ALIGNMENT);
        }
        (records, offset)
    }

    fn sequence(&self, b: &mut Builder) -> Table {
        let segments = tables(b, &self.segments, |b, segment| self.segment(b, segment));
        let [(inputs, input_names), (outputs, output_names)] =
            [&self.inputs, &self.outputs].map(|endpoints: &Vec<Endpoint>| {
                let names = Vec::from_iter(endpoints.iter().map(|end| b.create_string(&end.name)));
                (tables(b, endpoints, |b, end| binding(b, &end.slot)), b.create_vector(&names))
            });
        table!(b,
            sequence::SEGMENTS => segments,
            sequence::INPUTS => inputs,
            sequence::OUTPUTS => outputs,
            sequence::INPUT_NAMES => input_names,
            sequence::OUTPUT_NAMES => output_names,
        )
    }

    fn segment(&self, b: &mut Builder, segment: &Segment) -> Table {
        let name = b.create_string(&segment.name);
        let sets = tables(b, &segment.sets, |b, set| {
            let slots = tables(b, &set.slots, binding);
            table!(b, set::SLOTS => slots, set::INDEX => set.index)
        });
        let inputs = tables(b, &segment.inputs, binding);
        let outputs = tables(b, &segment.outputs, binding);
        let constants = b.create_vector_from_iter(segment.constants.iter().map(|&(_, at)| at));
        let bindings = tables(b, &segment.constants, |b, &(id, at)| numbers(b, &[id, at]));
        let dispatch = b.create_vector(&segment.dispatch);
        let ranges = tables(b, &segment.push_constants, |b, it| {
            numbers(b, &[it.stages, it.offset, it.size])
        });
        table!(b,
            segment::NAME => name,
            segment::MODULE => segment.module,
            segment::SETS => sets,
            segment::INPUTS => inputs,
            segment::OUTPUTS => outputs,
            segment::CONSTANTS => constants,
            segment::DISPATCH => dispatch,
            segment::PUSH_CONSTANTS => ranges,
            segment::CONSTANT_BINDINGS => bindings,
            segment::PIPELINE => self.modules[segment.module as usize].pipeline as u8,
        )
    }
}

impl Constant {
    /// Writes its data, as many times as it has copies.
    pub fn write_data(&self, out: &mut dyn Write) -> io::Result<()> {
        self.data.write_repeated(self.copies, out)
    }
}

fn pad(size: u64, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&[0; ALIGNMENT as usize][..(size.next_multiple_of(ALIGNMENT) - size) as usize])
}

fn section(expected_size: usize, root: impl FnOnce(&mut Builder) -> Table) -> Builder {
    let mut builder = Builder::with_capacity(expected_size + 1024);
    let root = root(&mut builder);
    builder.finish_minimal(root);
    builder
}

fn tables<T>(
    b: &mut Builder,
    items: &[T],
    table: impl Fn(&mut Builder, &T) -> Table,
) -> WIPOffset<Vector<'static, ForwardsUOffset<flatbuffers::TableFinishedWIPOffset>>> {
    let tables = Vec::from_iter(items.iter().map(|item| table(b, item)));
    b.create_vector(&tables)
}

/// A table that holds just a vector of others.
fn list<T>(b: &mut Builder, items: &[T], table: fn(&mut Builder, &T) -> Table) -> Table {
    let items = tables(b, items, table);
    table!(b, ONLY => items)
}

/// A table whose fields are these numbers.
fn numbers(b: &mut Builder, fields: &[u32]) -> Table {
    let table = b.start_table();
    (0..).zip(fields).for_each(|(position, &value)| b.push_slot_always(slot(position), value));
    b.end_table(table)
}

fn binding(b: &mut Builder, slot: &Slot) -> Table {
    numbers(b, &[slot.binding, slot.resource])
}

fn module(b: &mut Builder, module: &Module) -> Table {
    let (language, code) = match &module.code {
        Code::Spirv(words) if words.is_empty() => (language::SPIRV, None),
        Code::Spirv(words) => (language::SPIRV, Some(b.create_vector(words).as_union_value())),
        Code::Glsl(text) => (language::GLSL, Some(b.create_string(text).as_union_value())),
        Code::Hlsl(text) => (language::HLSL, Some(b.create_string(text).as_union_value())),
    };
    let code = code.map(|code| table!(b, ONLY => code));
    let (name, entry_point) = (b.create_string(&module.name), b.create_string(&module.entry_point));
    table!(b,
        module::NAME => name,
        module::ENTRY_POINT => entry_point,
        module::LANGUAGE => language,
        module::PIPELINE => module.pipeline as u8;
        module::CODE => code,
    )
}

fn resource(b: &mut Builder, resource: &Resource) -> Table {
    let (shape, strides) = (b.create_vector(&resource.shape), b.create_vector::<i64>(&[]));
    let description = table!(b, description::SHAPE => shape, description::STRIDES => strides);
    let sampler = resource.sampler.map(|sampler| numbers(b, &sampler.0));
    table!(b,
        resource::DESCRIPTOR_TYPE => resource.descriptor_type.map_or(ABSENT, |ty| ty.0),
        resource::FORMAT => resource.format.0,
        resource::DESCRIPTION => description,
        resource::CATEGORY => resource.category as u8;
        resource::HAS_SAMPLER => sampler.map(|_| 1_u8);
        resource::SAMPLER => sampler;
        resource::ALIAS_GROUP => resource.alias_group,
    )
}
