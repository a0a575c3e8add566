//! What needs a fault inside the server. The rest is in `tests/all/server`.

#[path = "../../tests/all/ssh_client.rs"]
mod client;

use std::time::Duration;

use russh::client::{Handle, Msg};
use russh::{Channel, ChannelMsg};

use super::{Options, Server};
use crate::app::App;

pub fn maybe_panic(app: &App) {
    assert!(
        !app.run()
            .is_some_and(|run| run.setup().name == "doomed" && run.game().sight().turn >= 3),
        "on purpose"
    );
}

async fn join(
    server: std::net::SocketAddr,
    name: &str,
    keys: &'static str,
) -> (Handle<client::Trusting>, Channel<Msg>) {
    let connection = client::log_in(server.port(), name, &[1], 1 << 21)
        .await
        .unwrap();
    let channel = client::shell(&connection, "vt100", (80, 24), &[]).await;
    channel.data_bytes(keys).await.unwrap();
    (connection, channel)
}

/// Whether `text` appears before the connection ends.
async fn shows(channel: &mut Channel<Msg>, text: &str) -> bool {
    let mut terminal = crate::emulator(24, 80);
    while let Some(message) = channel.wait().await {
        if let ChannelMsg::Data { data } = message {
            terminal.process(&data);
        }
        if terminal.screen().contents().contains(text) {
            return true;
        }
    }
    false
}

#[tokio::test(flavor = "multi_thread")]
async fn a_panic_ends_one_connection_and_keeps_its_last_save() {
    let (folder, minute) = (tempfile::tempdir().unwrap(), Duration::from_mins(1));
    let options = Options {
        levels: String::new(),
        listen: ([127, 0, 0, 1], 0).into(),
        folder: folder.path().into(),
        max_players: 9,
        max_per_address: 9,
        max_runs: 9,
        login_time: minute,
        idle_time: minute,
        recording_budget: None,
        quota: crate::store::Quota {
            account: 1 << 30,
            guest: 1 << 20,
        },
    };
    let server = Server::open(options, crate::app::tests::CONTENT.clone()).unwrap();
    let address = server.address();
    let clients = async {
        let (_open, mut doomed) = join(address, "doomed", "n..").await;
        let (_also_open, mut other) = join(address, "other", "n").await;
        assert!(shows(&mut doomed, "Turn 2").await);
        tokio::time::sleep(Duration::from_secs(1)).await;
        doomed.data_bytes(".").await.unwrap();
        assert!(!shows(&mut doomed, "Turn 3").await);
        // One key, since a foe that came into view would drop any that were queued.
        other.data_bytes(".").await.unwrap();
        assert!(shows(&mut other, "Turn 1").await);
        assert!(
            shows(
                &mut join(address, "doomed", "j").await.1,
                "Continue: depth 1, turn 2"
            )
            .await
        );
    };
    server.run(clients).await.unwrap();
}
