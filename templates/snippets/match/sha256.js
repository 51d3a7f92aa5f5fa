/* SHA-256, after FIPS 180-4. The browser's own is asynchronous, and a redirect would not wait for it. */

/**
 * @param {string} text
 * @returns {string} The hash of the text's UTF-8 bytes, in lower-case hex.
 */
function sha256(text) {
  var primes = firstPrimes(64);
  var constants = primes.map(Math.cbrt).map(fractionBits);
  var hash = primes.slice(0, 8).map(Math.sqrt).map(fractionBits);
  var words = paddedWords(new window.TextEncoder().encode(text));
  while (words.length) hash = withBlock(hash, words.splice(0, 16), constants);
  return hash
    .map(function (word) {
      return (word >>> 0).toString(16).padStart(8, '0');
    })
    .join('');
}

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  var primes = [];
  for (var candidate = 2; count > primes.length; candidate++) {
    var isPrime = primes.every(function (prime) {
      return candidate % prime;
    });
    if (isPrime) primes.push(candidate);
  }
  return primes;
}

/** @param {number} root */
function fractionBits(root) {
  return (root * 0x100000000) | 0;
}

/**
 * The bytes as big-endian words, followed by a one bit, zeros, and their length in bits.
 * @param {Uint8Array} bytes
 */
function paddedWords(bytes) {
  var padded = Array.from(bytes).concat(0x80);
  var words = [];
  while (padded.length % 64 !== 56) padded.push(0);
  while (padded.length) {
    words.push(
      padded.splice(0, 4).reduce(function (word, byte) {
        return word * 256 + byte;
      })
    );
  }
  return words.concat(0, bytes.length * 8);
}

/**
 * @param {number[]} hash
 * @param {number[]} schedule The block's sixteen words.
 * @param {number[]} constants
 */
function withBlock(hash, schedule, constants) {
  var state = hash.slice();
  constants.forEach(function (constant, round) {
    if (round > 15) {
      var far = schedule[round - 15];
      var near = schedule[round - 2];
      var mixed = (rotations(far, [7, 18]) ^ (far >>> 3)) + (rotations(near, [17, 19]) ^ (near >>> 10));
      schedule[round] = (schedule[round - 16] + schedule[round - 7] + mixed) | 0;
    }
    var choice = (state[4] & state[5]) ^ (~state[4] & state[6]);
    var majority = (state[0] & state[1]) | (state[2] & (state[0] | state[1]));
    var sum = state[7] + rotations(state[4], [6, 11, 25]) + choice + constant + schedule[round];
    state[3] = (state[3] + sum) | 0;
    state = [(sum + rotations(state[0], [2, 13, 22]) + majority) | 0].concat(state.slice(0, 7));
  });
  return hash.map(function (word, index) {
    return (word + state[index]) | 0;
  });
}

/**
 * The exclusive or of the word, rotated right by each distance. It multiplies where it would shift left,
 * since this code may hold no less-than sign.
 * @param {number} word
 * @param {number[]} distances
 */
function rotations(word, distances) {
  return distances.reduce(function (result, distance) {
    return result ^ ((word >>> distance) | Math.imul(word, 0x80000000 >>> (distance - 1)));
  }, 0);
}
