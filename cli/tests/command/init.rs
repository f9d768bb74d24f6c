use serde_json::json;

use super::*;

const SETTINGS: &str = ".claude/settings.json";

fn with_settings(content: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path(".claude")).unwrap();
    home.write(SETTINGS, content);
    home
}

fn init(home: &Home, args: &[&str]) -> Run {
    let run = home.run(&[&["init"], args].concat(), "");
    assert_eq!(run.code, 0, "{}", run.err);
    run
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn each_agent_gets_its_own_file_and_undoing_removes_it() {
    let command = "clarigate hook";
    let group =
        |it: u32| json!([{"hooks": [{"type": "command", "command": command, "timeout": it}]}]);
    let flat =
        json!([{"type": "command", "bash": command, "powershell": command, "timeoutSec": 10}]);
    for (agent, file, expected) in [
        ("claude", SETTINGS, json!({"hooks": {"UserPromptSubmit": group(10)}})),
        ("codex", ".codex/hooks.json", json!({"hooks": {"UserPromptSubmit": group(10)}})),
        ("gemini", ".gemini/settings.json", json!({"hooks": {"BeforeAgent": group(10_000)}})),
        (
            "copilot",
            ".github/hooks/clarigate.json",
            json!({"version": 1, "hooks": {"userPromptTransformed": flat}}),
        ),
        (
            "cursor",
            ".cursor/hooks.json",
            json!({"version": 1, "hooks": {"beforeSubmitPrompt": [{"command": command}]}}),
        ),
    ] {
        let home = Home::new();
        assert_eq!(init(&home, &[agent, "--dry-run"]).json(), expected);
        assert!(!home.path(file).exists());
        init(&home, &[agent]);
        assert_has(&init(&home, &[agent]).err, "already");
        assert_eq!(parsed(&home.read(file)), expected);
        init(&home, &[agent, "--undo"]);
        assert!(!home.path(file).exists());
        assert_has(&init(&home, &[agent, "--undo"]).err, "is not in");
    }
}

#[test]
fn undoing_gives_back_the_file_as_it_was_saved() {
    let plain = "{\n  \"model\": \"café\",\n  \"env\": { \"N\": 1.50 }\n}\n";
    for saved in [
        plain.to_owned(),
        plain.trim_end().to_owned(),
        plain.replace("  ", "\t"),
        format!("\u{FEFF}{}", plain.replace('\n', "\r\n")),
        "// mine\n{\n  \"model\": \"opus\", // the default\n}\n".to_owned(),
    ] {
        let home = with_settings(&saved);
        init(&home, &["claude"]);
        let changed = home.read(SETTINGS);
        assert_has(&changed, "clarigate hook");
        assert_eq!(
            saved.contains('\r'),
            changed.matches('\n').count() == changed.matches('\r').count()
        );
        init(&home, &["claude", "--undo"]);
        assert_eq!(home.read(SETTINGS), saved);
    }
}

#[test]
fn a_hook_written_by_hand_is_recognised_and_its_neighbours_stay() {
    let settings = |commands: &[&str]| {
        let handlers: Vec<_> = commands.iter().map(|it| json!({"command": it})).collect();
        json!({"hooks": {"UserPromptSubmit": [{"hooks": handlers}], "Stop": []}})
    };
    for ours in [
        "'/my tools/clarigate' hook --threshold 0.2",
        r"C:\bin\clarigate.exe hook",
        "uvx clarigate hook",
        "pipx run --spec ./wheel clarigate hook",
    ] {
        let home = with_settings(settings(&["echo clarigate hook", ours]).to_string());
        assert_has(&init(&home, &["claude"]).err, "already");
        init(&home, &["claude", "--undo"]);
        assert_eq!(parsed(&home.read(SETTINGS)), settings(&["echo clarigate hook"]));
    }
}

#[test]
fn a_file_that_is_not_understood_is_left_alone() {
    for (content, cause) in [
        (b"{\n  \"a\": 1\n  \"b\": 2\n}".to_vec(), "line 2"),
        (b"[]".to_vec(), "not a JSON object"),
        (br#"{"hooks": []}"#.to_vec(), "`hooks` is not an object"),
        (br#"{"hooks": {"UserPromptSubmit": {}}}"#.to_vec(), "is not a list"),
        (br#"{"hooks": {}, "hooks": {}}"#.to_vec(), "more than once"),
        (utf16("{}"), "save it as UTF-8"),
    ] {
        let home = with_settings(&content);
        home.run(&["init", "claude"], "").assert_fails(1, cause);
        assert_eq!(std::fs::read(home.path(SETTINGS)).unwrap(), content);
    }
}

#[cfg(unix)]
#[test]
fn a_users_linked_settings_stay_linked_and_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::new();
    home.write("dotfile", "{}");
    std::fs::set_permissions(home.path("dotfile"), PermissionsExt::from_mode(0o600)).unwrap();
    std::fs::create_dir(home.path("codex")).unwrap();
    symlink("../dotfile", home.path("codex/hooks.json")).unwrap();
    let mut command = home.command(&["init", "codex", "--user"]);
    assert_eq!(Run::of(command.env("CODEX_HOME", home.path("codex")).spawn().unwrap()).code, 0);
    assert!(home.path("codex/hooks.json").is_symlink());
    assert_has(&home.read("dotfile"), "clarigate hook");
    assert_eq!(home.path("dotfile").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn it_warns_when_the_agent_may_not_find_the_command() {
    let home = Home::new();
    for folder in ["installed", "uvx/bin"] {
        std::fs::create_dir_all(home.path(folder)).unwrap();
        home.write(&format!("{folder}/clarigate{}", std::env::consts::EXE_SUFFIX), "");
    }
    home.write("uvx/pyvenv.cfg", "");
    let said = |folders: &[&str]| {
        let path = std::env::join_paths(folders.iter().map(|it| home.path(it))).unwrap();
        Run::of(home.command(&["init", "claude"]).env("PATH", path).spawn().unwrap()).err
    };
    assert_has(&said(&["state"]), "is not on the PATH");
    assert_has(&said(&["uvx/bin"]), "only inside this Python environment");
    assert!(!said(&["uvx/bin", "installed"]).contains("warning"));
}
