//! The kinds of problem. Every crate of Sortes takes its codes from this one list.

use std::fmt;

/// The kind of a [`Diagnostic`](super::Diagnostic). Messages and JSON write it in lower case with hyphens.
///
/// ```
/// assert_eq!(sortes::Code::UnknownTarget.as_str(), "unknown-target");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "a code is named after its problem, and each diagnostic's message explains it"
)]
pub enum Code {
    // Documents, templates, draws, odds and checks.
    AmbiguousLink,
    AmbiguousName,
    AmbiguousTarget,
    BadArgument,
    BadMap,
    BadMarkov,
    BadName,
    BadPin,
    BadRange,
    BadRoll,
    BadState,
    BadWeight,
    CannotKeepSecret,
    ConflictingOdds,
    DeadLink,
    DivisionByZero,
    DuplicateKey,
    DuplicateName,
    EmptyDeck,
    EmptyFile,
    EmptyFilter,
    EmptyList,
    Exhausted,
    FaultyFile,
    FileLeftOut,
    Gap,
    HiddenVariable,
    IgnoredLink,
    IgnoredRange,
    Limit,
    LinkCycle,
    MissingFile,
    MissingKey,
    MissingParameter,
    NoSeed,
    NotADocument,
    NotANumber,
    NotATable,
    NotText,
    NothingElse,
    NowPublic,
    NowSecret,
    OddsLimit,
    Overflow,
    Overlap,
    StartedAgain,
    Syntax,
    TemplateInList,
    TemplateSyntax,
    TiedPart,
    TruncatedEntry,
    UnknownField,
    UnknownFilter,
    UnknownFunction,
    UnknownGenerator,
    UnknownKey,
    UnknownLanguage,
    UnknownList,
    UnknownPart,
    UnknownPin,
    UnknownState,
    UnknownTable,
    UnknownTag,
    UnknownTarget,
    UnknownTest,
    UnknownVariable,
    UnquotedTemplate,
    UnquotedText,
    UnreachableEntry,
    UnreadableFile,

    // Reading and writing other tools' files.
    BadBlock,
    BadDice,
    BadKind,
    BadLayout,
    BadOdds,
    BadRule,
    BadTable,
    ArchivePassedOver,
    BadWorkbook,
    BrokenLine,
    ChangedText,
    ColumnsGuess,
    DamagedPack,
    TableLeftOut,
    DateRange,
    DiceGuess,
    DieTooSmall,
    DroppedLink,
    EmptyEntry,
    EmptyTable,
    ExtraCells,
    GluedColumns,
    HeaderGuess,
    IdleAction,
    IgnoredReplacement,
    InlineLink,
    Javascript,
    JoinedRows,
    LeveldbPack,
    LineGuess,
    ListGuess,
    LongLinkChain,
    LostAgain,
    LostCode,
    LostCredits,
    LostData,
    LostDeck,
    LostDescription,
    LostDice,
    LostEntry,
    LostFields,
    LostGenerator,
    LostKind,
    LostLink,
    LostLinkOptions,
    LostMarkov,
    LostSecret,
    LostTableLink,
    LostTags,
    LostTitle,
    LostTranslations,
    LostTwice,
    MergedEntries,
    MissingImport,
    MoreRemarks,
    MovedFields,
    MovedTableLink,
    NoResults,
    NoRoll,
    NoTable,
    NotAWorkbook,
    NumbersAsText,
    OddIndentation,
    OpenQuote,
    OutsideLink,
    PackName,
    ProseDice,
    ProseLink,
    RangeGuess,
    Renumbered,
    RollAsText,
    RoundedOdds,
    RowLeftOut,
    SheetLeftOut,
    SkippedLine,
    StrayProperty,
    TableLinksOff,
    TableLinksOn,
    TextLeftOut,
    TitleGuess,
    UnclosedBlock,
    UnclosedTag,
    UnknownDice,
    UnknownFormat,
    UnknownModifier,
    UnknownName,
    UnknownOdds,
    UnknownSymbol,
    UnreadMarkup,
    UnreadText,
    UnwritableFormat,
    UnwritableTable,
    WeightGuess,

    // Libraries, journals and the editor.
    AmbiguousSetting,
    BackupIncomplete,
    BackupTooLarge,
    BackupTooNew,
    BadBackup,
    BadCampaignName,
    BadChaos,
    BadCounter,
    BadImport,
    BadSetting,
    BadValue,
    Builtin,
    CannotAttach,
    BadField,
    CannotLink,
    CannotPublish,
    CannotRewrite,
    LinkWouldMove,
    OriginalChanged,
    Conflict,
    CopyIsOlder,
    EmptyText,
    FileExists,
    JournalBusy,
    JournalDamaged,
    JournalFailed,
    JournalFull,
    JournalNotEmpty,
    JournalReadOnly,
    JournalTooNew,
    ListExists,
    ListTooLong,
    MissingFolder,
    NameTaken,
    NoDataFolder,
    NoInput,
    NoJournal,
    NoOpenScene,
    NoOracle,
    NoSuchJournal,
    NoTarget,
    NotAJournal,
    NotANote,
    NotARoll,
    NotAttached,
    NotInList,
    NotKept,
    NotSaved,
    NothingToRedo,
    NothingToUndo,
    OutsideFolders,
    StandardList,
    StorageFull,
    SyncFailed,
    TextTooLong,
    TooDeep,
    TooManyLists,
    TooManyResults,
    UndoConflict,
    UnknownAction,
    UnknownAdventureList,
    UnknownCampaign,
    UnknownCounter,
    UnknownDeck,
    UnknownDeletion,
    UnknownEntry,
    UnknownFile,
    UnknownScene,
    UnknownSetting,
    UnreadableFolder,
    WriteFailed,

    // The API and its server.
    AnswerTooLarge,
    BadBody,
    BadQuery,
    BodyTooLarge,
    CannotListen,
    NoBrowser,
    NoRandomness,
    NoToken,
    NotAMap,
    ServerFailed,
    ServerFault,
    TooManyFavourites,
    UnknownRoute,
    WrongHost,
    WrongMethod,
    WrongOrigin,

    // The command line.
    BadEncoding,
    NoThread,
    OtherColumns,
    ReadFailed,
    Usage,
}

impl Code {
    /// Every code.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The code as messages and JSON write it.
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    /// Whether a warning of this kind means that its table may give other results than its author meant. A draw
    /// [tells](crate::Summary::problems) such warnings for the tables that it used.
    pub fn may_change_result(self) -> bool {
        matches!(
            self,
            Self::BadOdds
                | Self::CopyIsOlder
                | Self::DiceGuess
                | Self::EmptyEntry
                | Self::ExtraCells
                | Self::GluedColumns
                | Self::Javascript
                | Self::JoinedRows
                | Self::NoRoll
                | Self::OpenQuote
                | Self::RollAsText
                | Self::RowLeftOut
                | Self::TemplateInList
                | Self::TextLeftOut
                | Self::TruncatedEntry
                | Self::UnknownDice
                | Self::UnknownModifier
                | Self::UnknownSymbol
                | Self::UnreadText
        )
    }

    /// Whether a document's remark of this kind stops every draw from the list or table that it is about.
    pub fn stops_rolls(self) -> bool {
        matches!(self, Self::ConflictingOdds | Self::OriginalChanged)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

/// Compares with the written form, which is what a user sees and a test or a setting names.
impl PartialEq<&str> for Code {
    fn eq(&self, written: &&str) -> bool {
        self.as_str() == *written
    }
}
