//! The languages that the judge speaks.

/// A language of messages, statements and lessons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Chinese,
}

/// The Fluent files of one folder under `locales/`.
macro_rules! folder {
    ($code:literal) => {
        concat!(
            include_str!(concat!("../locales/", $code, "/reasons.ftl")),
            include_str!(concat!("../locales/", $code, "/hints.ftl")),
            include_str!(concat!("../locales/", $code, "/course.ftl")),
            include_str!(concat!("../locales/", $code, "/report.ftl")),
            include_str!(concat!("../locales/", $code, "/notices.ftl")),
        )
    };
}

impl Locale {
    /// Each locale, with its code and its name.
    pub const ALL: &[(Self, &str, &str)] = &[
        (Self::English, "en", "English"),
        (Self::Chinese, "zh", "Chinese"),
    ];

    pub(crate) fn messages(self) -> &'static str {
        match self {
            Self::English => folder!("en"),
            Self::Chinese => folder!("zh"),
        }
    }

    /// The English help stands beside each option, in the command line's source.
    pub(crate) fn help_messages(self) -> &'static str {
        match self {
            Self::English => "",
            Self::Chinese => include_str!("../locales/zh/help.ftl"),
        }
    }

    pub(crate) fn page_messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../locales/en/page.ftl"),
            Self::Chinese => include_str!("../locales/zh/page.ftl"),
        }
    }

    pub fn code(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The locale of a tag such as `zh-CN`, if the judge speaks that language.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_']).next()?;
        Self::ALL.iter().find(|it| it.1 == language).map(|it| it.0)
    }

    /// The file of a page, as in `lesson.zh.md`.
    pub fn file_name(self, stem: &str) -> String {
        format!("{stem}.{}.md", self.code())
    }
}
