//! A stretch of one player's inputs, as bytes.

use carom_breakout::{Input, pack_inputs, unpack_inputs};

/// The kind of record that holds inputs. Readers skip every other kind.
const INPUTS: u8 = 1;

/// Inputs from tick `from`, and the game's hash after the last of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Batch {
    pub race: u16,
    pub racer: u8,
    pub from: u32,
    pub hash: u64,
    /// From 1 to 255 of them.
    pub inputs: Vec<Input>,
}

impl Batch {
    /// The tick that the game is at after it.
    pub fn end(&self) -> u32 {
        self.from.saturating_add(self.inputs.len() as u32)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = [
            &self.race.to_le_bytes()[..],
            &[self.racer, self.inputs.len() as u8],
            &self.from.to_le_bytes(),
            &self.hash.to_le_bytes(),
            &pack_inputs(&self.inputs),
        ]
        .concat();
        [&[INPUTS][..], &(body.len() as u16).to_le_bytes(), &body].concat()
    }

    /// The batches of a binary message. An item is `None` where the bytes make no sense.
    pub fn read_all(mut bytes: &[u8]) -> impl Iterator<Item = Option<Self>> {
        std::iter::from_fn(move || {
            while !bytes.is_empty() {
                match take_record(&mut bytes) {
                    Some((INPUTS, body)) => return Some(Self::read(body)),
                    Some(_) => {}
                    None => {
                        bytes = &[];
                        return Some(None);
                    }
                }
            }
            None
        })
    }

    fn read(mut body: &[u8]) -> Option<Self> {
        let race = u16::from_le_bytes(take(&mut body)?);
        let [racer, count] = take(&mut body)?;
        let from = u32::from_le_bytes(take(&mut body)?);
        let hash = u64::from_le_bytes(take(&mut body)?);
        let inputs = unpack_inputs(body, count.into()).ok().filter(|_| count > 0)?;
        Some(Self { race, racer, from, hash, inputs })
    }
}

fn take_record<'a>(bytes: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let [kind, low, high] = take(bytes)?;
    Some((kind, bytes.split_off(..usize::from(u16::from_le_bytes([low, high])))?))
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Batch {
        let inputs = vec![Input::at(280), Input::at(283).firing(true)];
        Batch { race: 1, racer: 2, from: 120, hash: 0x0807_0605_0403_0201, inputs }
    }

    #[test]
    fn the_layout_is_fixed() {
        let bytes = [1, 18, 0, 1, 0, 2, 2, 120, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 136, 131];
        assert_eq!(sample().to_bytes(), bytes);
    }

    #[test]
    fn records_of_other_kinds_are_skipped() {
        let bytes = [&[9, 2, 0, 7, 7][..], &sample().to_bytes()].concat();
        assert_eq!(Batch::read_all(&bytes).collect::<Vec<_>>(), [Some(sample())]);
    }

    #[test]
    fn a_cut_record_is_refused() {
        let bytes = sample().to_bytes();
        for length in 1..bytes.len() {
            assert_eq!(Batch::read_all(&bytes[..length]).collect::<Vec<_>>(), [None]);
        }
    }
}
