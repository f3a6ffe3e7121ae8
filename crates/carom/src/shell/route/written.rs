//! How serde writes down values that have a text or a file of their own.

/// As the command line spells it.
pub mod by_name {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// As its file, which is in Base64 if it is not text.
pub mod as_file {
    use base64::{Engine, engine::general_purpose::STANDARD};
    use carom_breakout::{Ghost, Level, LevelSet, Run};
    use carom_laser::{Board, Difficulty};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub trait Filed: Sized {
        fn write(&self) -> String;
        fn read(text: &str) -> Option<Self>;
    }

    pub fn serialize<S: Serializer>(value: &impl Filed, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&value.write())
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Filed>(from: D) -> Result<T, D::Error> {
        T::read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("a damaged file"))
    }

    impl Filed for LevelSet {
        fn write(&self) -> String {
            self.to_text()
        }

        fn read(text: &str) -> Option<Self> {
            Self::parse(text).ok()
        }
    }

    impl Filed for Box<Level> {
        fn write(&self) -> String {
            LevelSet::new("", vec![Level::clone(self)]).write()
        }

        fn read(text: &str) -> Option<Self> {
            LevelSet::read(text)?.levels.pop().map(Self::new)
        }
    }

    impl Filed for Board {
        fn write(&self) -> String {
            self.to_toml()
        }

        fn read(text: &str) -> Option<Self> {
            Self::from_toml(text).ok()
        }
    }

    impl Filed for Difficulty {
        fn write(&self) -> String {
            self.to_string()
        }

        fn read(text: &str) -> Option<Self> {
            Self::ALL.iter().copied().find(|it| it.to_string() == text)
        }
    }

    impl Filed for Box<Ghost> {
        fn write(&self) -> String {
            STANDARD.encode(self.to_bytes())
        }

        fn read(text: &str) -> Option<Self> {
            Ghost::from_bytes(&STANDARD.decode(text).ok()?).ok().map(Self::new)
        }
    }

    impl Filed for Box<Run> {
        fn write(&self) -> String {
            STANDARD.encode(self.to_bytes())
        }

        fn read(text: &str) -> Option<Self> {
            Run::from_bytes(&STANDARD.decode(text).ok()?).ok().map(Self::new)
        }
    }
}
