use std::{fs, path::Path, process::Command};

use clarigate::training::{Model, features};

fn train(data: &str, out: &Path) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_clarigate-training"))
        .arg(data)
        .arg("--out")
        .arg(out)
        .output()
        .unwrap()
}

#[test]
fn the_same_data_gives_the_same_working_model() {
    let outs =
        ["first.bin", "second.bin"].map(|name| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    let [first, second] = outs.map(|out| {
        assert!(train("corpus/short.jsonl=5", &out).status.success());
        fs::read(out).unwrap()
    });
    assert_eq!(first, second);

    let score = |text| Model::read(&first).predict(&features(text)).score();
    assert!(
        score("make the cart faster")
            > score("Return 409 instead of 500 from PUT /carts/:id when it is locked")
    );
}

#[test]
fn a_bad_row_is_named() {
    let data = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bad.jsonl");
    fs::write(&data, "\n{\"text\": \"x\", \"author\": \"a\", \"kind\": \"chore\"}\n").unwrap();
    let output = train(data.to_str().unwrap(), &data.with_extension("bin"));
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("line 2") && message.contains("chore"), "{message}");
}
