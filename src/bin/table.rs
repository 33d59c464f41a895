//! The first download: the shell and the cue table.

nextcue::export_app!(nextcue::ui::pages::FIRST_DOWNLOAD, {
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&self) -> Option<String> {
        self.0.hand_over()
    }
});

fn main() {}
