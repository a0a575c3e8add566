//! A server's accounts. A key is kept as its fingerprint and a code as its hash, so nothing here
//! would let anyone in.

use sha2::{Digest, Sha256};

use super::{Player, Store, StoreError, Stored};

/// How long a code for adding a key lasts, in milliseconds.
const CODE_LIFE: i64 = 24 * 3_600_000;
const MOST_KEYS: i64 = 20;

/// Who a client says it is, and what it has proved.
#[derive(Clone, Debug)]
pub enum Claim {
    /// It holds the key with this fingerprint, and may have a code to add that to the account.
    Key {
        name: String,
        fingerprint: String,
        code: Option<String>,
    },
    /// The code is the guest's own from an earlier visit, or else a new one.
    Guest { code: String, is_returning: bool },
}

#[derive(Clone, Debug)]
pub struct Account {
    pub player: Player,
    pub name: String,
    pub is_guest: bool,
    pub is_banned: bool,
    /// Changes when the operator steps in, which ends any session that began before.
    pub generation: i64,
    pub keys: i64,
    pub runs: i64,
    /// Milliseconds since 1970.
    pub created: i64,
}

#[derive(Clone, Debug)]
pub enum Admission {
    Known(Account),
    /// Nobody has the name, or it is a new guest.
    Vacant,
    Taken,
    WrongCode,
    Banned,
}

fn hashed(code: &str) -> Vec<u8> {
    Sha256::digest(code.to_lowercase()).to_vec()
}

impl Store {
    /// What would come of a claim. It changes nothing.
    pub fn judge(&self, claim: &Claim, now: i64) -> Stored<Admission> {
        let exists = |sql, params: &[&dyn rusqlite::ToSql]| {
            self.rows::<(i64,)>(sql, params)
                .map(|rows| !rows.is_empty())
        };
        let account = match claim {
            Claim::Guest { code, is_returning } => {
                let found = self
                    .find_accounts("WHERE is_guest AND code = ?", [hashed(code)])?
                    .pop();
                if found.is_none() && !is_returning {
                    return Ok(Admission::Vacant);
                }
                found
            }
            Claim::Key {
                name,
                fingerprint,
                code,
            } => match (self.account(name)?, code) {
                (Some(account), _)
                    if exists(
                        "SELECT 1 FROM keys WHERE account = ? AND fingerprint = ?",
                        &[&account.player.0, fingerprint],
                    )? =>
                {
                    Some(account)
                }
                (Some(_), None) => return Ok(Admission::Taken),
                (None, None) => return Ok(Admission::Vacant),
                (_, Some(code)) => self
                    .find_accounts(
                        "WHERE name = ? AND NOT is_guest AND code = ? AND code_expires > ?",
                        (name, hashed(code), now),
                    )?
                    .pop(),
            },
        };
        Ok(match account {
            Some(account) if account.is_banned => Admission::Banned,
            Some(account) => Admission::Known(account),
            None => Admission::WrongCode,
        })
    }

    /// Lets a claim in: a code is used up, and a vacant name is taken if `may_create` agrees.
    pub fn admit(
        &self,
        claim: &Claim,
        now: i64,
        may_create: impl FnOnce() -> bool,
    ) -> Stored<Admission> {
        match (self.judge(claim, now)?, claim) {
            (Admission::Vacant, _) if may_create() => {
                self.atomically(|store| store.create_account(claim, now))
            }
            (
                Admission::Known(account),
                Claim::Key {
                    fingerprint,
                    code: Some(_),
                    ..
                },
            ) => {
                self.atomically(|store| store.add_key(&account, fingerprint))?;
                Ok(Admission::Known(account))
            }
            (admission, _) => Ok(admission),
        }
    }

    fn create_account(&self, claim: &Claim, now: i64) -> Stored<Admission> {
        match claim {
            Claim::Key {
                name, fingerprint, ..
            } => {
                self.execute(
                    "INSERT INTO accounts (name, created) VALUES (?, ?)",
                    (name, now),
                )?;
                self.execute(
                    "INSERT INTO keys VALUES (last_insert_rowid(), ?)",
                    [fingerprint],
                )?;
            }
            Claim::Guest { code, .. } => {
                self.execute(
                    "INSERT INTO accounts (name, created, is_guest, code) VALUES ('', ?, 1, ?)",
                    (now, hashed(code)),
                )?;
                self.execute(
                    "UPDATE accounts SET name = 'guest-' || id WHERE id = last_insert_rowid()",
                    [],
                )?;
            }
        }
        let created = self
            .find_accounts("WHERE id = last_insert_rowid()", [])?
            .pop();
        Ok(created.map_or(Admission::Vacant, Admission::Known))
    }

    /// Uses up the account's code, unless it already has this key.
    fn add_key(&self, account: &Account, fingerprint: &str) -> Stored<()> {
        if account.keys >= MOST_KEYS {
            return Err(StoreError::Refused("an account has at most 20 keys"));
        }
        let Player(id) = account.player;
        let added = self.execute(
            "INSERT OR IGNORE INTO keys VALUES (?, ?)",
            (id, fingerprint),
        )?;
        if added > 0 {
            self.execute("UPDATE accounts SET code = NULL WHERE id = ?", [id])?;
        }
        Ok(())
    }

    /// Lets one more key be added with `code`, in place of any earlier code.
    pub fn offer_code(&self, player: Player, code: &str, now: i64) -> Stored<()> {
        self.execute(
            "UPDATE accounts SET code = ?, code_expires = ? WHERE id = ?",
            (hashed(code), now + CODE_LIFE, player.0),
        )
        .map(drop)
    }

    pub fn account(&self, name: &str) -> Stored<Option<Account>> {
        Ok(self.find_accounts("WHERE name = ?", [name])?.pop())
    }

    pub fn accounts(&self) -> Stored<Vec<Account>> {
        self.find_accounts("ORDER BY name", [])
    }

    /// `None` if the account has been deleted.
    pub fn generation(&self, player: Player) -> Stored<Option<i64>> {
        self.value("SELECT generation FROM accounts WHERE id = ?", [player.0])
    }

    pub fn set_banned(&self, player: Player, is_banned: bool) -> Stored<()> {
        self.execute(
            "UPDATE accounts SET is_banned = ?1, generation = generation + ?1 WHERE id = ?2",
            (is_banned, player.0),
        )
        .map(drop)
    }

    /// Takes away every key, and leaves `code` as the only way in.
    pub fn rekey(&self, player: Player, code: &str, now: i64) -> Stored<()> {
        self.atomically(|store| {
            store.execute("DELETE FROM keys WHERE account = ?", [player.0])?;
            store.execute(
                "UPDATE accounts SET generation = generation + 1 WHERE id = ?",
                [player.0],
            )?;
            store.offer_code(player, code, now)
        })
    }

    /// Removes an account with its runs, scores and recordings. [`Self::erase_deleted`] then takes
    /// their traces out of the file.
    pub fn delete_account(&self, Player(player): Player) -> Stored<()> {
        self.atomically(|store| {
            for table in ["journal", "shelves", "reels"] {
                store.execute(
                    &format!(
                        "DELETE FROM {table} WHERE run IN (SELECT id FROM runs WHERE player = ?)"
                    ),
                    [player],
                )?;
            }
            for (table, column) in [
                ("runs", "player"),
                ("tallies", "player"),
                ("profiles", "player"),
                ("keys", "account"),
                ("accounts", "id"),
            ] {
                store.execute(&format!("DELETE FROM {table} WHERE {column} = ?"), [player])?;
            }
            Ok(())
        })
    }

    fn find_accounts(&self, which: &str, params: impl rusqlite::Params) -> Stored<Vec<Account>> {
        let columns = "id, name, is_guest, is_banned, generation, (SELECT count(*) FROM keys WHERE account = id), (SELECT count(*) FROM runs WHERE player = accounts.id), created";
        let account = |(id, name, is_guest, is_banned, generation, keys, runs, created)| Account {
            player: Player(id),
            name,
            is_guest,
            is_banned,
            generation,
            keys,
            runs,
            created,
        };
        Ok(self
            .rows(&format!("SELECT {columns} FROM accounts {which}"), params)?
            .into_iter()
            .map(account)
            .collect())
    }
}
