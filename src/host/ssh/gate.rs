//! Limits on connections, logins and new accounts, in all and for each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use super::allowance::Allowance;
use super::lock;

/// For each connection that an address may have at once: logins a minute, and accounts an hour.
const LOGINS: f64 = 6.0;
const ACCOUNTS: f64 = 2.0;

#[derive(Clone)]
pub struct Gate {
    most: u32,
    most_per_address: u32,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    open: u32,
    addresses: HashMap<IpAddr, Address>,
}

struct Address {
    open: u32,
    logins: Allowance,
    accounts: Allowance,
}

/// One open connection.
pub struct Pass {
    gate: Gate,
    address: IpAddr,
}

/// One customer has a whole /64 of IPv6.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
        plain @ IpAddr::V4(_) => plain,
    }
}

impl Gate {
    pub fn new(most: u32, most_per_address: u32) -> Self {
        Self {
            most,
            most_per_address,
            state: Arc::default(),
        }
    }

    pub fn enter(&self, address: IpAddr) -> Result<Pass, &'static str> {
        let (mut state, address, scale) = (
            lock(&self.state),
            household(address),
            f64::from(self.most_per_address),
        );
        if state.open >= self.most {
            return Err("The server is full. Try again later.");
        }
        let fresh = || Address {
            open: 0,
            logins: Allowance::new(LOGINS * scale / 60.0, LOGINS * scale),
            accounts: Allowance::new(ACCOUNTS * scale / 3600.0, ACCOUNTS * scale),
        };
        let own = state.addresses.entry(address).or_insert_with(fresh);
        if own.open >= self.most_per_address {
            return Err("There are too many connections from your address.");
        } else if !own.logins.take() {
            return Err("There have been too many logins from your address. Wait a minute.");
        }
        own.open += 1;
        state.open += 1;
        Ok(Pass {
            gate: self.clone(),
            address,
        })
    }

    pub fn may_create_account(&self, address: IpAddr) -> bool {
        lock(&self.state)
            .addresses
            .get_mut(&household(address))
            .is_some_and(|own| own.accounts.take())
    }

    pub fn count(&self) -> u32 {
        lock(&self.state).open
    }

    /// Drops the addresses of which there is nothing to remember.
    pub fn forget_the_quiet(&self) {
        lock(&self.state)
            .addresses
            .retain(|_, own| own.open > 0 || !own.logins.is_full() || !own.accounts.is_full());
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut state = lock(&self.gate.state);
        state.open -= 1;
        state
            .addresses
            .entry(self.address)
            .and_modify(|own| own.open -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enter(gate: &Gate, address: &str) -> Result<Pass, &'static str> {
        gate.enter(address.parse().unwrap())
    }

    #[test]
    fn an_address_is_a_whole_64_of_ipv6_and_the_same_in_either_form_of_ipv4() {
        let gate = Gate::new(4, 1);
        let passes = [
            "2001:db8::1",
            "2001:db8::ffff:2",
            "2001:db8:0:1::1",
            "192.0.2.1",
            "::ffff:192.0.2.1",
            "192.0.2.2",
            "192.0.2.3",
        ]
        .map(|address| enter(&gate, address));
        assert_eq!(
            passes.each_ref().map(Result::is_ok),
            [true, false, true, true, false, true, false]
        );
        drop(passes);
        assert_eq!(gate.count(), 0);
    }

    #[test]
    fn logins_and_new_accounts_are_limited_after_their_connections_have_closed() {
        let gate = Gate::new(9, 1);
        assert_eq!(
            (0..9).filter(|_| enter(&gate, "192.0.2.1").is_ok()).count(),
            6
        );
        gate.forget_the_quiet();
        assert_eq!(
            (0..9)
                .filter(|_| gate.may_create_account("192.0.2.1".parse().unwrap()))
                .count(),
            2
        );
    }
}
