//! What a vector, a matrix, an array or a struct is made of.

use naga::{ArraySize, Handle, Type, TypeInner};

use super::builder::Builder;
use crate::compile::names::written;

/// The count and the type of the elements of an array, or of the columns of a matrix.
pub fn elements(builder: &mut Builder, ty: Handle<Type>) -> Option<(u32, Handle<Type>)> {
    match builder.module.types[ty].inner {
        TypeInner::Matrix { columns, rows, scalar } => {
            Some((columns as u32, builder.vector_type(rows, scalar)))
        }
        TypeInner::Array { base, size: ArraySize::Constant(count), .. } => {
            Some((count.get(), base))
        }
        _ => None,
    }
}

/// The elements or members of a value called `whole`, each as code would spell it. They are made
/// one at a time, since an array may be of any length.
pub fn named<'a>(
    builder: &mut Builder,
    whole: &'a str,
    ty: Handle<Type>,
) -> impl Iterator<Item = (String, Handle<Type>)> + use<'a> {
    let (count, element) = elements(builder, ty).unwrap_or((0, ty));
    let members = match &builder.module.types[ty].inner {
        TypeInner::Struct { members, .. } => members.clone(),
        _ => Vec::new(),
    };
    let members = members
        .into_iter()
        .map(move |it| (format!("{whole}.{}", written(&it.name.unwrap_or_default())), it.ty));
    (0..count).map(move |index| (format!("{whole}[{index}]"), element)).chain(members)
}
