//! A client reaches the game and nothing else, and within limits.

use std::io::Read;
use std::net::{TcpListener, TcpStream};

use russh::ChannelMsg;

use crate::Sandbox;
use crate::ssh::{RUNTIME, Server};
use crate::viewer::PATIENCE;

#[test]
fn there_is_no_shell_subsystem_or_forwarding() {
    let sandbox = Sandbox::new();
    let (server, target) = (
        sandbox.serve(&[]),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    for command in [
        "sh",
        "scores; id",
        "recording ../host_key",
        "scp -f host_key",
        "",
    ] {
        let ran = server.exec("moth", &[1], command).0;
        assert_eq!((ran.status, ran.out.as_str()), (1, ""), "{command}");
    }
    let connection = server.log_in("moth", &[1], 1 << 20).unwrap();
    RUNTIME.block_on(async {
        assert!(
            connection
                .channel_open_direct_tcpip(
                    "127.0.0.1",
                    target.local_addr().unwrap().port().into(),
                    "127.0.0.1",
                    1
                )
                .await
                .is_err()
        );
        assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channel = connection.channel_open_session().await.unwrap();
        channel.request_subsystem(true, "sftp").await.unwrap();
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
    });
}

#[test]
fn one_connection_can_have_sessions_beside_and_after_each_other() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let connection = server.log_in("guest", &[], 1 << 20).unwrap();
    let _game = Server::shell(&connection, "xterm", (80, 24));
    for _ in 0..25 {
        assert!(
            Server::exec_on(&connection, "scores")
                .0
                .out
                .contains("No run")
        );
    }
}

#[test]
fn a_client_that_does_not_fit_is_told_so_and_it_is_logged() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&["--max-players", "1"]);
    let _first = server.join("moth", &[1]).play(0);
    server
        .join("owl", &[2])
        .wait_for("The server is full")
        .wait_for("[status 1]");
    assert_eq!(server.exec("owl", &[2], "scores").0.status, 1);
    assert!(
        std::fs::read_to_string(sandbox.path("log"))
            .unwrap()
            .contains("turned away")
    );
}

#[test]
fn the_end_of_input_plays_what_was_typed_and_leaves() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let mut client = server.join("moth", &[1]);
    client.press("n...");
    RUNTIME.block_on(client.link.channel.eof()).unwrap();
    client.wait_for("Your run is saved").wait_for("[status 0]");
    server
        .join("moth", &[1])
        .wait_for("Continue: depth 1, turn 3");
}

#[test]
fn connections_login_time_and_idle_time_are_limited() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[
        "--max-per-address",
        "2",
        "--login-seconds",
        "2",
        "--idle-seconds",
        "3",
    ]);
    let mut idler = server.join("moth", &[1]);
    let heard = [0; 2]
        .map(|_| TcpStream::connect(("127.0.0.1", server.port)).unwrap())
        .map(|mut socket| {
            let mut text = String::new();
            socket
                .set_read_timeout(Some(PATIENCE))
                .and_then(|()| socket.read_to_string(&mut text))
                .unwrap();
            text
        });
    assert!(
        heard[0].starts_with("SSH-2.0") && heard[1].contains("too many connections"),
        "{heard:?}"
    );
    idler.wait_for("idle");
}

#[test]
fn new_accounts_and_stored_runs_are_limited() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&["--max-per-address", "3", "--max-runs", "1"]);
    server
        .join("moth", &[1])
        .play(1)
        .press("\x1b")
        .wait_for("Title")
        .press("tn")
        .wait_for("as many unfinished")
        .press("q")
        .wait_for("[status 0]");
    for name in ["a", "b", "c", "d", "e"] {
        server
            .join(name, &[1])
            .wait_for("Quit")
            .press("q")
            .wait_for("[status 0]");
    }
    server.join("f", &[1]).wait_for("too many new players");
    server.join("moth", &[1]).wait_for("Continue");
}

#[test]
fn a_client_that_stalls_floods_and_resizes_stops_nobody_and_can_be_taken_over() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let connection = server.log_in("hog", &[2], 64).unwrap();
    // Nothing reads this channel, and its window is tiny.
    let channel = Server::shell(&connection, "xterm-256color", (u32::MAX, u32::MAX));
    let flood = RUNTIME.spawn(async move {
        channel.data_bytes("n").await?;
        for round in 0..2000 {
            channel
                .window_change(80 + round % 120, 24 + round % 36, 0, 0)
                .await?;
            channel.data_bytes("\x0c+-xx".repeat(20)).await?;
        }
        Ok::<_, russh::Error>(())
    });
    drop(server.join("moth", &[1]).play(10));
    // Its first key waits behind a large title picture, and a takeover before that would find no run.
    let has_begun = || {
        sandbox
            .database()
            .query_row("SELECT 1 FROM runs WHERE name = 'hog'", [], |_| Ok(()))
            .is_ok()
    };
    for _ in (0..600).take_while(|_| !has_begun()) {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    server.join("hog", &[2]).wait_for("Continue");
    flood.abort();
}
