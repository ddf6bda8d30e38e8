//! The native build takes the decisions that the wasm build is held to.

use modscope_core::{Method, Request};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

#[test]
fn the_gallery_runs_as_frozen() {
    let file =
        |path: &str| std::fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for run in serde_json::from_slice::<Vec<Value>>(&file("tests/frozen/decisions.json")).unwrap() {
        let mut options = json!({
            "sweeps": "full", "recompute": true, "linkage": "single",
            "laplacian": "random-walk", "steps": 4, "trials": 5, "closeness": "overlap",
        });
        options.as_object_mut().unwrap().extend(run["options"].as_object().unwrap().clone());
        let method = match run["method"].as_str().unwrap() {
            name @ ("greedy" | "link-clustering") => json!(name),
            name => json!({ name: options }),
        };
        let resolution = run["options"]["resolution"].as_f64().unwrap_or(1.0);
        let request = Request {
            resolution,
            ..Request::new(serde_json::from_value::<Method>(method).unwrap())
        };
        let edges = file(&format!("web/gallery/data/{}.edges.csv", run["graph"].as_str().unwrap()));
        let graph = modscope_formats::read(&edges, &Default::default()).unwrap().graph;
        let records: Vec<_> =
            request.run(&graph).unwrap().records.concat().iter().map(u32::to_string).collect();
        let digest: String =
            Sha256::digest(records.join(","))[..8].iter().map(|it| format!("{it:02x}")).collect();
        assert_eq!(digest, run["digest"], "{run}");
    }
}
