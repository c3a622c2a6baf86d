//! Opening a place in the user's editor. No shell is involved, so a path is only ever a path.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Child, Command};

use crate::source::Position;

const VARIABLES: [&str; 3] = ["FRAGLAB_EDITOR", "VISUAL", "EDITOR"];
const FALLBACKS: [&str; 3] = ["code", "zed", "subl"];
/// Two of these in one terminal would fight over it.
const IN_TERMINAL: [&str; 7] = ["vi", "vim", "nvim", "nano", "hx", "micro", "kak"];

#[derive(Debug, thiserror::Error)]
pub enum EditorError {
    #[error("no editor was found; name yours in the variable FRAGLAB_EDITOR")]
    NoneFound,
    #[error("the editor's command is empty or has an open quote: {0}")]
    Malformed(String),
    #[error("{0} is open already, in the terminal that fraglab was started in")]
    Busy(String),
    #[error("cannot start {0}: {1}")]
    Failed(String, io::Error),
}

#[derive(Default)]
pub struct Editor {
    running: Vec<Child>,
}

impl Editor {
    pub fn open(&mut self, path: &Path, position: Position) -> Result<(), EditorError> {
        self.running.retain_mut(|child| matches!(child.try_wait(), Ok(None)));
        let set = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        match VARIABLES.into_iter().find_map(set) {
            Some(command) => self.start(&command, path, position),
            None => FALLBACKS
                .into_iter()
                .find_map(|command| self.start(command, path, position).ok())
                .ok_or(EditorError::NoneFound),
        }
    }

    fn start(&mut self, command: &str, path: &Path, position: Position) -> Result<(), EditorError> {
        let words = shlex::split(command).unwrap_or_default();
        let [program, given @ ..] = &words[..] else {
            return Err(EditorError::Malformed(command.to_owned()));
        };
        let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy();
        if IN_TERMINAL.contains(&&*name) && !self.running.is_empty() {
            return Err(EditorError::Busy(name.into_owned()));
        }
        let failed = |cause| EditorError::Failed(program.clone(), cause);
        // No editor takes an absolute path for an option.
        let path = std::path::absolute(path).map_err(failed)?;
        let child = Command::new(program).args(arguments(&name, given, &path, position)).spawn();
        self.running.push(child.map_err(failed)?);
        Ok(())
    }
}

fn arguments(editor: &str, given: &[String], path: &Path, position: Position) -> Vec<OsString> {
    let usual: &[_] = match editor {
        _ if given.iter().any(|word| word.contains("{file}")) => &[],
        "code" | "code-insiders" | "codium" | "cursor" => &["--goto", "{file}:{line}:{column}"],
        "zed" | "subl" | "hx" | "helix" | "micro" | "kate" => &["{file}:{line}:{column}"],
        "vi" | "vim" | "nvim" | "gvim" | "mvim" | "nano" | "gedit" => &["+{line}", "{file}"],
        "emacs" | "emacsclient" | "kak" => &["+{line}:{column}", "{file}"],
        "idea" | "clion" | "rustrover" => &["--line", "{line}", "{file}"],
        _ => &["{file}"],
    };
    let fill = |word: &str| {
        let word = word.replace("{line}", &position.line.to_string());
        let word = word.replace("{column}", &position.column.to_string());
        word.split("{file}").map(OsString::from).collect::<Vec<_>>().join(path.as_os_str())
    };
    given.iter().map(String::as_str).chain(usual.iter().copied()).map(fill).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_argument_whatever_it_holds() {
        let (path, position) =
            (Path::new("/a b/$(x);{line}.glsl"), Position { line: 3, column: 7 });
        let of = |editor, given: &str| arguments(editor, &[given.to_owned()], path, position);
        assert_eq!(of("code", "-r"), ["-r", "--goto", "/a b/$(x);{line}.glsl:3:7"]);
        assert_eq!(of("nvim", "-p"), ["-p", "+3", "/a b/$(x);{line}.glsl"]);
        assert_eq!(of("other", "{line}@{file}"), ["3@/a b/$(x);{line}.glsl"]);
    }
}
