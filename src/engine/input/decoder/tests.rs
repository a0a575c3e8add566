use super::*;

fn decoded(bytes: &[u8]) -> Vec<Input> {
    let mut decoder = Decoder::default();
    decoder.feed(bytes, 0);
    decoder.flush();
    std::iter::from_fn(|| decoder.take()).collect()
}

fn names(bytes: &[u8]) -> String {
    let name = |input| {
        if let Input::Key(key) = input {
            key.to_string()
        } else {
            format!("{input:?}")
        }
    };
    decoded(bytes)
        .into_iter()
        .map(name)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_named_key_survives_its_bytes() {
    for key in Key::named().filter(|key| !matches!(key, Key::Ctrl('h' | 'i' | 'j' | 'm'))) {
        assert_eq!(decoded(&key.bytes()), [Input::Key(key)]);
    }
}

#[test]
fn the_dialects_of_terminals_are_understood() {
    assert_eq!(
        names(b"\x1bOA\x1b[1~\x1b[8~\x1bOq\x1bOM\x1b[G\x1b[1;3C"),
        "Up Home End 1 Enter 5 Right"
    );
    assert_eq!(
        names("ж\r\n\n\x1bl\x1b\x1b".as_bytes()),
        "ж Enter Enter Esc Esc"
    );
    assert_eq!(names(b"\x1b[[Al\x1bOPl\x1b[15~l"), "l l l");
}

#[test]
fn a_press_is_a_click_and_a_release_is_nothing() {
    let inputs = decoded(b"\x1b[<0;13;8M\x1b[<0;13;8m\x1b[<65;1;1M");
    assert_eq!(inputs, [Input::Click(Point::new(12, 7)), Input::Wheel(1)]);
}

#[test]
fn a_late_reply_to_a_query_is_not_played_as_keys() {
    let replies: [&[u8]; 7] = [
        b"\x1b[?62;4;22c",
        b"\x1b[12;40R",
        b"\x1b]11;rgb:1b1b/2b2b/3434\x07",
        b"\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
        b"\x1bP>|XTerm(379)\x1b\\",
        b"\x1b_Gi=1;OK\x1b\\",
        b"\x1b[?2004;1$y",
    ];
    for reply in replies {
        assert_eq!(
            names(&[b"h", reply, b"l"].concat()),
            "h l",
            "{}",
            reply.escape_ascii()
        );
    }
}

#[test]
fn pasted_text_is_not_played_as_keys() {
    assert_eq!(names(b"h\x1b[200~jjj\r\x1b[A\x03\x1b[201~l"), "h l");
}

#[test]
fn alt_with_a_key_is_neither_esc_nor_that_key() {
    assert_eq!(
        names("h\x1bb\x1b\r\x1b\x7f\x1bж\x1b€\x1b[2$l".as_bytes()),
        "h l"
    );
}

#[test]
fn an_old_style_mouse_report_is_a_click_and_never_keys() {
    let inputs = decoded(b"\x1b[M hl\x1b[M#hl\x1b[Ma\xff\xff");
    assert_eq!(inputs, [Input::Click(Point::new(71, 75)), Input::Wheel(1)]);
}

/// How many of 100 presses of a held key are lost after `start`.
fn lost_after(start: &[u8]) -> usize {
    let mut decoder = Decoder::default();
    decoder.feed(start, 0);
    (1..=100).for_each(|press| decoder.feed(b"4", press * 33));
    assert_eq!(decoder.deadline(), None);
    100 - std::iter::from_fn(|| decoder.take()).count()
}

#[test]
fn typing_does_not_keep_an_unfinished_sequence_alive() {
    let alt_keys = [b"\x1b]", b"\x1bP", b"\x1b[", b"\x1b_", b"\x1b^", b"\x1bO"];
    assert_eq!(alt_keys.map(|start| lost_after(start)), [0; 6]);
    assert_eq!(
        [b"\x1b]0;", b"\x1b[1;"].map(|start| lost_after(start)),
        [7; 2]
    );
    assert_eq!(lost_after(b"\x1b[200~"), 32);
}

#[test]
fn a_long_paste_on_a_slow_link_is_swallowed_whole() {
    let mut decoder = Decoder::default();
    decoder.feed(b"\x1b[200~", 0);
    (1..=100).for_each(|packet| decoder.feed(&[b'j'; 500], packet * 500));
    decoder.feed(b"\x1b[201~l", 50_100);
    assert_eq!(
        [decoder.take(), decoder.take()],
        [Some(Input::Key(Key::Char('l'))), None]
    );
}

#[test]
fn a_terminal_says_in_either_way_that_it_has_true_colour() {
    let replies = |bytes: &str| {
        let mut decoder = Decoder::default();
        decoder.feed(format!("{bytes}\x1b[?64;1c").as_bytes(), 0);
        assert_eq!(decoder.take(), None);
        std::iter::from_fn(|| decoder.take_reply()).collect::<Vec<_>>()
    };
    for yes in [
        "1$r0;48:2::1:2:3m",
        "1$r0;48;2;1;2;3m",
        "1+r524742=38",
        "1+r5463",
    ] {
        assert_eq!(
            replies(&format!("\x1bP{yes}\x1b\\")),
            [Reply::TrueColor, Reply::EndMark]
        );
    }
    for no in ["1$r0;48;5;16m", "0$r", "0+r524742"] {
        assert_eq!(replies(&format!("\x1bP{no}\x1b\\")), [Reply::EndMark]);
    }
}
