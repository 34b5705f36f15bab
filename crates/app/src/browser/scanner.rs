//! Has photos read in the reader's worker, through `js/app/scanner.ts`.

use super::{Browser, call::Call, canvas::bytes_of, files::handle_of, intake};
use rearrange::Size;
use rearrange_model::{
    picture::{Image, PictureError},
    platform::{File, Images, Scanner},
    toy::{Corners, Reading, ScanFailure, ScanRequest},
};
use rearrange_ui::dom::property;
use wasm_bindgen::prelude::*;

impl Scanner for Browser {
    async fn copy_for_scan(
        &self,
        file: &File,
    ) -> Result<Vec<u8>, PictureError> {
        intake::prepare(handle_of(file).ok_or(PictureError::Undecodable)?, true)
            .await
    }

    async fn scan(
        &self,
        photo: &[u8],
        request: &ScanRequest,
    ) -> Result<Reading, ScanFailure> {
        let json =
            ask("scan", photo, request).await.map_err(
                |error| match property(&error, "name").as_string().as_deref() {
                    Some("BoardError") => ScanFailure::NoBoard,
                    Some("RangeError") => ScanFailure::Corners,
                    _ => ScanFailure::NotRun,
                },
            )?;
        serde_json::from_str(&json.as_string().unwrap_or_default())
            .or(Err(ScanFailure::NotRun))
    }

    async fn straighten(
        &self,
        photo: &[u8],
        corners: Corners,
        size: Size,
    ) -> Option<Image> {
        let request = ScanRequest {
            corners: Some(corners),
            rows: Some(size.rows),
            columns: Some(size.columns),
            kind: None,
        };
        let jpeg = ask("straighten", photo, &request).await.ok()?;
        self.open_jpeg(&bytes_of(jpeg.dyn_ref()?).await?).await
    }
}

/// Gives the worker a task.
async fn ask(
    task: &str,
    photo: &[u8],
    request: &ScanRequest,
) -> Result<JsValue, JsValue> {
    let options = serde_json::to_string(request).unwrap_or_default();
    ask_scanner(task, photo, &options).finish().await
}

#[wasm_bindgen(raw_module = "js/app/scanner.ts")]
extern "C" {
    /// Starts a task, loading the reader if need be.
    #[wasm_bindgen(js_name = askScanner)]
    fn ask_scanner(task: &str, photo: &[u8], options: &str) -> Call;
}
