//! `clarigate github`, against a stand-in for GitHub.

mod answers;
mod backlog;
mod events;
#[cfg(unix)]
mod model;
mod stand_in;
mod trouble;

use serde_json::json;
use stand_in::{StandIn, TOKEN, WORKFLOW, user};

use super::*;

const OWN_QUESTIONS: &str = r#"
replace_questions: true
questions:
  - {id: where, importance: required, text: "Which page is slow?"}
  - {id: limit, importance: required, text: "How fast must it be?", type: radio, options: [{label: 100 ms}, {label: 1 s}]}
"#;
const ANSWERS: &str = "1. GET /api/orders\r\n2. under 200 ms";

/// A repository with one issue, and a workflow that runs the command.
struct Workflow {
    home: Home,
    github: StandIn,
    args: Vec<&'static str>,
}

impl Workflow {
    fn new(title: &str, body: Option<&str>) -> Self {
        let (home, github) = (Home::new(), StandIn::with_issue(title, body));
        home.write("config.yaml", OWN_QUESTIONS);
        Self { home, github, args: vec!["github", "--config", "config.yaml"] }
    }

    fn vague() -> Self {
        Self::new(VAGUE, None)
    }

    /// A vague issue that has got its questions.
    fn asking() -> Self {
        let workflow = Self::vague();
        assert_eq!(workflow.on_issue("opened"), "asking");
        workflow
    }

    fn with(mut self, args: &[&'static str]) -> Self {
        self.args.extend(args);
        self
    }

    fn step(&self, event: &str, mut payload: Value) -> Command {
        payload["issue"] = self.github.site().whole_issue();
        payload["repository"] = json!({"id": 1, "full_name": "shop/web"});
        self.home.write("event.json", payload.to_string());
        self.home.write("outputs", "");
        let mut command = self.home.command(&self.args);
        command.envs([
            ("GITHUB_API_URL", &*self.github.address),
            ("GITHUB_REPOSITORY", "shop/web"),
            ("GITHUB_TOKEN", TOKEN),
            ("GITHUB_EVENT_NAME", event),
            ("GITHUB_EVENT_PATH", "event.json"),
            ("GITHUB_OUTPUT", "outputs"),
        ]);
        command
    }

    fn issue_step(&self, action: &str) -> Command {
        self.step("issues", json!({"action": action, "sender": user("author")}))
    }

    /// Runs the step, which must succeed, and gives its `status` output.
    fn finish(&self, step: Command) -> String {
        let run = run(step);
        assert_eq!(run.code, 0, "{}", run.err);
        self.output("status")
    }

    fn on_issue(&self, action: &str) -> String {
        self.finish(self.issue_step(action))
    }

    fn on_comment(&self, login: &str, association: &str, text: &str) -> String {
        let comment = self.github.site().add_comment(login, association, text);
        let payload = json!({"action": "created", "sender": user(login), "comment": comment});
        self.finish(self.step("issue_comment", payload))
    }

    fn on_answer(&self, text: &str) -> String {
        self.on_comment("author", "NONE", text)
    }

    /// As the runner reads it: the last value wins.
    fn output(&self, name: &str) -> String {
        let (text, mut outputs) = (self.home.read("outputs"), Vec::new());
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            outputs.push(match line.split_once("<<") {
                Some((key, end)) => {
                    (key, lines.by_ref().take_while(|it| *it != end).collect::<Vec<_>>().join("\n"))
                }
                None => line.split_once('=').map(|(key, value)| (key, value.to_owned())).unwrap(),
            });
        }
        outputs.into_iter().rfind(|(key, _)| *key == name).unwrap().1
    }

    fn own_comments(&self) -> Vec<String> {
        let site = self.github.site();
        let own = site.comments.iter().filter(|it| it["user"]["login"] == *site.login);
        own.map(|it| it["body"].as_str().unwrap().to_owned()).collect()
    }

    /// What a reader sees of our only comment.
    fn comment(&self) -> String {
        let [comment] = &self.own_comments()[..] else { panic!("{:?}", self.own_comments()) };
        comment.split_once(" -->\n\n").unwrap().1.to_owned()
    }

    fn labels(&self) -> Vec<String> {
        self.github.site().labels.clone()
    }

    fn writes(&self) -> usize {
        self.github.site().calls.iter().filter(|call| !call.starts_with("GET")).count()
    }
}

fn run(mut step: Command) -> Run {
    Run::of(step.spawn().unwrap())
}
