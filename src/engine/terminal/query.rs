//! Questions for a terminal. Send them inside the alternate screen and before it is cleared, since a
//! terminal that does not know one may print it. Many answer only the end mark, so never wait: the
//! answers come from [`Decoder::take_reply`](crate::engine::input::Decoder::take_reply).

/// Asks whether it has true colour, in both of the ways that there are: by setting a colour and
/// reading it back (DECRQSS), and by the capabilities `RGB` and `Tc` (XTGETTCAP).
pub const TRUE_COLOR: &[u8] =
    b"\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m\x1bP+q524742\x1b\\\x1bP+q5463\x1b\\";

/// Asks for its device attributes (DA1), which every terminal answers when it gets that far.
pub const END_MARK: &[u8] = b"\x1b[c";
