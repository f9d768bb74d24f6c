use crate::*;

const REQUEST: &str = "Make the dashboard faster";
const FILE: &str = "café/Dashboard.tsx";

fn repository() -> Home {
    let home = Home::new();
    for folder in ["café", "docs"] {
        std::fs::create_dir(home.path(folder)).unwrap();
    }
    home.write(FILE, "");
    for args in [["init", "--quiet"], ["add", FILE]] {
        let git = Command::new("git").args(args).current_dir(home.path("")).status();
        assert!(git.unwrap().success());
    }
    home
}

fn first_option(run: &Run) -> Value {
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    run.json()["questions"][0]["options"][0]["label"].clone()
}

#[test]
fn tracked_files_are_offered_from_any_folder() {
    let home = repository();
    assert_has(&home.run(&["ask", REQUEST], "").err, FILE);
    for folder in ["", "docs"] {
        let mut check = home.command(&["check", "--json", REQUEST]);
        let run = Run::of(check.current_dir(home.path(folder)).spawn().unwrap());
        assert_eq!(first_option(&run), FILE);
    }
}

#[test]
fn the_flag_and_jsonl_leave_git_alone() {
    let home = repository();
    assert!(!home.run(&["ask", "--no-git", REQUEST], "").err.contains(FILE));
    assert!(first_option(&home.run(&["check", "--json", "--no-git", REQUEST], "")).is_null());
    let line = serde_json::json!({"text": REQUEST}).to_string();
    assert!(first_option(&home.run(&["check", "--jsonl"], line)).is_null());
}

#[test]
fn it_is_quiet_without_a_repository_or_without_git() {
    let args = ["check", "--json", REQUEST];
    assert!(first_option(&Home::new().run(&args, "")).is_null());
    let home = repository();
    let run = Run::of(home.command(&args).env("PATH", home.path("docs")).spawn().unwrap());
    assert!(first_option(&run).is_null());
}
