//! Screenshot assertions against the pictures in `tests/screens/`.

use crate::{Console, Picture, Screen, root};

impl Console {
    #[track_caller]
    pub fn assert_screen(&self, name: &str) {
        self.screen().assert_kept(name);
    }
}

impl Screen {
    /// Panics unless the screen is `tests/screens/NAME.png`, pixel for pixel. `UPDATE_SCREENS=1` rewrites that file.
    #[track_caller]
    pub fn assert_kept(&self, name: &str) {
        let actual = self.picture(1);
        let golden = format!("tests/screens/{name}.png");
        if std::env::var_os("UPDATE_SCREENS").is_some_and(|value| value == "1") {
            return actual.save(&root().join(golden)).unwrap();
        }
        let problem = match Picture::load(&root().join(&golden)) {
            Ok(expected) if expected == actual => return,
            Ok(_) => format!("the screen differs from {golden}"),
            Err(error) => format!("can't read {golden}: {error}"),
        };
        let seen = format!("target/screens/{name}.png");
        actual.save(&root().join(&seen)).unwrap();
        panic!("{problem}\nThe screen is in {seen}; if it is right, run again with UPDATE_SCREENS=1.");
    }
}
