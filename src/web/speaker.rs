//! What words a message. `www/element/speaker.ts` does so in a browser, and the tests have their own.

use wasm_bindgen::prelude::*;

/// What stands between the items of a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    And,
    Or,
}

pub trait Speaker {
    /// Its language, such as `de`.
    fn code(&self) -> String;
    /// Each argument has a text to show, and a number to choose a plural by.
    fn format(&self, number: usize, texts: &[&str], counts: &[usize]) -> String;
    fn list(&self, items: &[&str], joint: Joint) -> String;
}

#[wasm_bindgen]
extern "C" {
    pub type JsSpeaker;

    #[wasm_bindgen(method, getter, js_name = code)]
    fn js_code(this: &JsSpeaker) -> String;
    #[wasm_bindgen(method, js_name = format)]
    fn js_format(this: &JsSpeaker, number: usize, texts: Vec<JsValue>, counts: &[usize]) -> String;
    #[wasm_bindgen(method, js_name = list)]
    fn js_list(this: &JsSpeaker, items: Vec<JsValue>, kind: &str) -> String;
}

fn strings(texts: &[&str]) -> Vec<JsValue> {
    texts.iter().copied().map(JsValue::from_str).collect()
}

impl Speaker for JsSpeaker {
    fn code(&self) -> String {
        self.js_code()
    }

    fn format(&self, number: usize, texts: &[&str], counts: &[usize]) -> String {
        self.js_format(number, strings(texts), counts)
    }

    fn list(&self, items: &[&str], joint: Joint) -> String {
        let kind = match joint {
            Joint::And => "and",
            Joint::Or => "or",
        };
        self.js_list(strings(items), kind)
    }
}
