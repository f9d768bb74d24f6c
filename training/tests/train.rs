use std::{fs, path::Path, process::Command};

use clarigate::training::{self, Model, ReportModel, replies};

fn train(model: &str, data: &str, out: &Path) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_clarigate-training"))
        .args([model, data, "--out"])
        .arg(out)
        .output()
        .unwrap()
}

/// Trains twice, and checks that both runs give the same bytes.
fn trained(model: &str, data: &str) -> Vec<u8> {
    let [first, second] = [1, 2].map(|run| {
        let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{model}-{run}.bin"));
        assert!(train(model, data, &out).status.success());
        fs::read(out).unwrap()
    });
    assert_eq!(first, second);
    assert!(first.starts_with(&training::fingerprint()));
    first
}

#[test]
fn the_corpus_alone_gives_a_working_gate() {
    let model = Model::read(&trained("gate", "corpus/short.jsonl=5"));
    let score = |text: &str| training::assess(&model, &text.into()).score;
    assert!(
        score("make the cart faster")
            > score("Return 409 instead of 500 from PUT /carts/:id when it is locked")
    );
}

#[test]
fn the_corpus_alone_gives_a_working_model_of_reports() {
    let model = ReportModel::read(&trained("reports", "corpus/reports.jsonl"));
    let missing = |text: &str| model.missing(&training::report_features(&text.into())).len();
    assert_eq!(missing("the cart is broken"), 2);
    assert_eq!(missing("When I open the cart and click Pay, it hangs. It should show a form."), 0);
}

#[test]
fn the_listener_learns_from_labelled_replies() {
    let data = Path::new(env!("CARGO_TARGET_TMPDIR")).join("replies.tsv");
    let rows = "hold\tlet me check\nanswer:target\tthe cart page\n".repeat(3);
    fs::write(&data, format!("# voice: a\n{rows}# voice: b\n{rows}")).unwrap();
    let out = data.with_extension("bin");
    let mut command = Command::new(env!("CARGO_BIN_EXE_clarigate-training"));
    assert!(
        command
            .arg("listener")
            .arg(&data)
            .arg("--out")
            .arg(&out)
            .output()
            .unwrap()
            .status
            .success()
    );

    let weights = clarigate::training::Weights::read(&fs::read(out).unwrap());
    let act = |text| replies::Guess::new(&weights, &replies::features(text)).likeliest();
    assert_eq!(
        [act("let me see"), act("the home page")],
        [replies::Act::Hold, replies::Act::Answer]
    );
}

#[test]
fn the_ranking_learns_which_question_an_answer_is_for() {
    let data = Path::new(env!("CARGO_TARGET_TMPDIR")).join("answers.tsv");
    let scene = "# request: make it faster\ntarget\tzorp\nmeasure\tblim\n";
    fs::write(&data, scene.repeat(8)).unwrap();
    let output = train("ranking", data.to_str().unwrap(), &data.with_extension("bin"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let weights =
        clarigate::training::Weights::read(&fs::read(data.with_extension("bin")).unwrap());
    let questions = clarigate::questions(&"make it faster".into()).unwrap();
    let best = |answer| {
        let sums =
            clarigate::training::ranking_features(answer, &questions).into_iter().map(|features| {
                weights.sums(features.into_iter(), &clarigate::training::RANKING_STEPS)[0]
            });
        let (question, _) = questions.iter().zip(sums).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        question.id.as_str()
    };
    assert_eq!([best("zorp"), best("blim")], ["target", "measure"]);
}

#[test]
fn a_bad_row_is_named() {
    let data = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bad.jsonl");
    fs::write(&data, "\n{\"text\": \"x\", \"author\": \"a\", \"kind\": \"chore\"}\n").unwrap();
    let output = train("gate", data.to_str().unwrap(), &data.with_extension("bin"));
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("line 2") && message.contains("chore"), "{message}");
}

#[test]
fn the_shipped_models_were_trained_on_these_features() {
    for name in ["model.bin", "report.bin"] {
        let model = fs::read(Path::new("../core/data").join(name)).unwrap();
        assert!(
            model.starts_with(&training::fingerprint()),
            "the features have changed since {name} was trained: run training/train.sh"
        );
    }
}

/// The floors are a little under the figures in docs/accuracy.md.
#[test]
fn the_shipped_gate_holds_its_accuracy_on_held_out_tickets() {
    let rows = fs::read_to_string("held-out/tickets.jsonl").unwrap();
    let judge = |line| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        (clarigate::assess(&row["text"].as_str().unwrap().into()).unwrap(), row)
    };
    let (vague, clear): (Vec<_>, Vec<_>) =
        rows.lines().map(judge).partition(|(_, row)| row["vague"] == true);
    let share = |rows: &[(clarigate::Assessment, _)], verdict: &str| {
        let given = rows.iter().filter(|(said, _)| said.verdict.as_str() == verdict);
        given.count() as f64 / rows.len() as f64
    };
    assert!(share(&vague, "vague") >= 0.9, "caught {}", share(&vague, "vague"));
    assert!(share(&clear, "vague") <= 0.05, "false alarms {}", share(&clear, "vague"));
    assert!(share(&clear, "clear") >= 0.45, "called clear {}", share(&clear, "clear"));
    assert!(share(&vague, "clear") <= 0.02, "wrongly clear {}", share(&vague, "clear"));

    let kinds = clear.iter().filter(|(said, row)| row["kind"] == said.kind.as_str()).count();
    assert!(kinds as f64 >= 0.8 * clear.len() as f64, "kind right {kinds} of {}", clear.len());
}
