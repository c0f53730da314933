// https://w3c.github.io/webappsec-referrer-policy/#determine-requests-referrer
"use strict";

const { getAttribute } = require("../url/url.js");

/**
 * Gives the value of the Referer header, or an empty string.
 * @param {string} referrer an HTTP URL
 * @param {string} policy
 * @param {string} target
 */
function determineReferrer(referrer, policy, target) {
  const origin = getAttribute(referrer, "origin");
  const short = `${origin}/`;
  const whole = origin + getAttribute(referrer, "pathname") + getAttribute(referrer, "search");
  const full = whole.length > 4096 ? short : whole;
  const isSameOrigin = origin === getAttribute(target, "origin");
  const isDowngrade = referrer.startsWith("https:") && !target.startsWith("https:");
  switch (policy) {
    case "no-referrer":
      return "";
    case "origin":
      return short;
    case "unsafe-url":
      return full;
    case "strict-origin":
      return isDowngrade ? "" : short;
    case "same-origin":
      return isSameOrigin ? full : "";
    case "origin-when-cross-origin":
      return isSameOrigin ? full : short;
    case "no-referrer-when-downgrade":
      return isDowngrade ? "" : full;
    default:
      return isSameOrigin ? full : isDowngrade ? "" : short;
  }
}

exports.determineReferrer = determineReferrer;
