//! An emitter together with what is known about the function that it writes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ops::Deref;
use std::rc::Rc;

use hashbrown::HashMap;
use spirelle_ir::{Attr, Context, Diagnostic, OpHandle, OpView, Position, Result, Type, Value};
use spirelle_llvm as llvm;

use crate::emit::{Emitter, Term};
use crate::forms::{Form, Forms, View};
use crate::memory::Place;
use crate::symbols::{Import, Symbols};

/// The most parts that one function may load, store or build one by one.
const PARTS: u64 = 1 << 20;

/// What lasts while one function, or one initializer, is written.
pub struct Lowering<'m> {
    pub symbols: &'m Symbols,
    pub forms: Forms<'m>,
    /// By a pointer of the source, what its type does not say.
    pub places: RefCell<HashMap<Value, Place>>,
    /// The table of variables, in a hosted function.
    pub table: Option<Value>,
    /// The slots of that table that are read.
    pub used_slots: RefCell<BTreeSet<u32>>,
    /// The position of the function in its module.
    rank: usize,
    /// The reference to the global that holds each large constant.
    tables: RefCell<HashMap<(Attr, Type), Attr>>,
    spent: Cell<u64>,
}

impl<'m> Lowering<'m> {
    pub fn new(ctx: &'m Context, symbols: &'m Symbols, rank: usize) -> Self {
        Self {
            symbols,
            forms: Forms::new(ctx, symbols.conventions, &symbols.constants),
            places: RefCell::default(),
            table: None,
            used_slots: RefCell::default(),
            rank,
            tables: RefCell::default(),
            spent: Cell::new(0),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Code<'e> {
    pub e: &'e Emitter<'e>,
    pub f: &'e Lowering<'e>,
}

impl<'e> Deref for Code<'e> {
    type Target = &'e Emitter<'e>;

    fn deref(&self) -> &Self::Target {
        &self.e
    }
}

pub fn no_form(ctx: &Context, ty: Type) -> String {
    format!("the type {} has no form in LLVM", ctx.show(ty))
}

impl<'e> Code<'e> {
    pub fn is_hosted(self) -> bool {
        self.f.symbols.is_hosted
    }

    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.e.with(|b| b.location), message)
    }

    pub fn form(self, ty: Type, view: View) -> Result<Rc<Form>> {
        self.f.forms.of(ty, view).ok_or_else(|| self.error(no_form(self.ctx, ty)))
    }

    /// Accounts for handling `parts` parts one by one.
    pub fn spend(self, parts: u64) -> Result {
        self.f.spent.set(self.f.spent.get().saturating_add(parts));
        match self.f.spent.get() <= PARTS {
            true => Ok(()),
            false => Err(self.error(format!(
                "this function handles more than {PARTS} parts of composites one by one"
            ))),
        }
    }

    /// Emits at the start of the function, where it dominates everything.
    pub fn hoisted<R>(self, work: impl FnOnce() -> R) -> R {
        let start =
            self.e.with(|b| b.entry().map_or(b.position, |entry| Position::start(b, entry)));
        self.e.at(start, work)
    }

    /// Emits at the start of a hosted function, but past what runs again after each barrier.
    pub fn once_per_call<R>(self, work: impl FnOnce() -> R) -> R {
        let start = self.e.with(|b| {
            let first = b.entry().and_then(|prologue| b.next_block(prologue));
            first.map_or(b.position, |first| Position::start(b, first))
        });
        self.e.at(start, work)
    }

    /// Declares a function that the module lacks, and returns the reference to it.
    pub fn import(self, name: &str, ty: llvm::FuncType, is_spir: bool) -> Attr {
        let first_use = (self.f.rank, self.e.with(|b| b.op_capacity()));
        let mut imports = self.f.symbols.imports.lock().unwrap_or_else(|it| it.into_inner());
        match imports.get_mut(name) {
            Some(import) => import.first_use = import.first_use.min(first_use),
            None => drop(imports.insert(name.into(), Import { ty: ty.0, is_spir, first_use })),
        }
        self.ctx.symbol_ref(name)
    }

    /// The address of a global constant that holds `value`, of type `ty`.
    pub fn table_of(self, value: Attr, ty: Type) -> Term<'e> {
        let mut own = self.f.tables.borrow_mut();
        let count = own.len();
        let reference = *own.entry((value, ty)).or_insert_with(|| {
            let name = format!("spirelle.table.{}.{count}", self.f.rank);
            let mut all = self.f.symbols.tables.lock().unwrap_or_else(|it| it.into_inner());
            self.ctx.symbol_ref(all.entry(name).insert_entry((value, ty)).key())
        });
        self.e.op(llvm::AddressOf::DEF, &[], &[reference], self.pointer_type())
    }

    /// Calls a function of the C library.
    pub fn call_c(self, name: &str, arguments: &[Term<'e>], result: Option<Type>) -> llvm::Call {
        let ty = llvm::FuncType::new(self.ctx, arguments.iter().map(|it| it.ty), result, false);
        self.e.call(self.import(name, ty, false), arguments, result)
    }

    /// The same, for one with a result.
    pub fn ask_c(self, name: &str, arguments: &[Term<'e>], result: Type) -> Term<'e> {
        let call = self.call_c(name, arguments, Some(result));
        self.e.term(self.e.with(|b| b.result(call.op(), 0)))
    }
}
