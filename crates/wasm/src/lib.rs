//! The boundary: hands the core's values to JavaScript and back. It computes nothing itself.
//!
//! Long arrays cross as typed arrays, and everything else through serde.

mod data;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "solver")]
mod solver;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Declares a type that crosses the boundary. Fields after `arrays` are typed arrays.
macro_rules! crossing {
    ($(#[$meta:meta])* struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $type:ty,)*
    } arrays {
        $($(#[$array_meta:meta])* $array:ident: $array_type:ident,)*
    }) => {
        #[derive(serde::Serialize, tsify::Tsify)]
        $(#[$meta])*
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
            $($(#[$array_meta])* #[serde(with = "serde_wasm_bindgen::preserve")] pub $array: $array_type,)*
        }
    };
}
pub(crate) use crossing;
