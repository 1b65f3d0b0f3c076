//! Unicode's normal forms. A browser has their tables already, which would be a twentieth of the site's download.

#[cfg(not(target_arch = "wasm32"))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    pub fn nfkc(text: &str) -> String {
        text.nfkc().collect()
    }

    pub fn nfd(text: &str) -> String {
        text.nfd().collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod forms {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }

    pub fn nfkc(text: &str) -> String {
        normalize(text, "NFKC")
    }

    pub fn nfd(text: &str) -> String {
        normalize(text, "NFD")
    }
}

pub use forms::{nfd, nfkc};
