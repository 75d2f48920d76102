// Keeps a page up to date, and sends its forms without losing what was typed.
(() => {
  'use strict';

  const SCRIPT = {'X-Portal': '1'};
  const PULSE_MS = 3000;
  const EAGER_PULSE_MS = 1000;
  const BOARD_MS = 5000;
  const $ = selector => document.querySelector(selector);
  const pause = ms => new Promise(resolve => setTimeout(resolve, ms));
  const title = document.title;

  // The browser's clock may be wrong, so it only measures the time since the server spoke.
  let beat = JSON.parse(document.body.dataset.pulse);
  let heardAt = performance.now();
  let version = '';

  function digits(ms) {
    const seconds = Math.max(0, Math.floor(ms / 1000));
    const two = number => String(Math.floor(number)).padStart(2, '0');
    return `${two(seconds / 3600)}:${two(seconds / 60 % 60)}:${two(seconds % 60)}`;
  }

  function tick() {
    const since = performance.now() - heardAt;
    const time = beat.shown === null ? '' : digits(beat.shown + beat.rate * since);
    $('#countdown').textContent = beat.label.replace('%s', time);
    $('#wall-clock').textContent = digits((beat.wall + since) % 86400000);
  }

  function decorate() {
    for (const chip of document.querySelectorAll('.chip[data-colour^="#"]')) {
      const [red, green, blue] = chip.dataset.colour.match(/\w\w/g).map(hex => parseInt(hex, 16));
      chip.style.background = chip.dataset.colour;
      chip.style.color = 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? '#000' : '#fff';
    }
    for (const row of document.querySelectorAll('tr[data-team]')) {
      row.classList.toggle('own', row.dataset.team === document.body.dataset.team);
    }
    document.title = ($('.unread') || $('.count') ? '● ' : '') + title;
  }

  async function get(address, headers) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), 10000);
    const reply = await fetch(address, {headers: {...SCRIPT, ...headers}, signal: abort.signal});
    if (reply.status >= 500) throw new Error(reply.statusText);
    return reply;
  }

  const drawn = new Map([...document.querySelectorAll('.live')].map(part => [part.id, part.innerHTML]));

  async function refresh() {
    const reply = await get(location.href);
    if (reply.status === 401) return location.reload();
    const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
    if ($('.reload-at-start') && !page.querySelector('.reload-at-start')) location.reload();
    for (const part of page.querySelectorAll('.live')) {
      if (drawn.has(part.id) && drawn.get(part.id) !== part.innerHTML) {
        drawn.set(part.id, part.innerHTML);
        document.getElementById(part.id).replaceWith(part);
      }
    }
    decorate();
  }

  async function followPulse() {
    for (;;) {
      await pause($('.badge.pending') ? EAGER_PULSE_MS : PULSE_MS);
      try {
        beat = await (await get('/pulse')).json();
        heardAt = performance.now();
        if (beat.version !== version) await refresh();
        version = beat.version;
        $('#offline').hidden = true;
      } catch (failure) {
        $('#offline').hidden = false;
      }
    }
  }

  async function followBoard() {
    for (let tag = ''; ;) {
      await pause(BOARD_MS);
      try {
        const reply = document.hidden ? {} : await get('/scoreboard/table', {'If-None-Match': tag});
        if (reply.status === 200) {
          const left = $('.board')?.scrollLeft;
          $('#board').innerHTML = await reply.text();
          $('.board')?.scrollTo(left, 0);
          tag = reply.headers.get('ETag');
          decorate();
        }
      } catch (failure) {
        $('#offline').hidden = false;
      }
    }
  }

  function complain(form, words) {
    form.querySelector('.note')?.remove();
    const note = Object.assign(document.createElement('p'), {className: 'note bad', textContent: words});
    note.setAttribute('role', 'alert');
    form.append(note);
    note.scrollIntoView({block: 'nearest'});
  }

  async function awaitServer(form) {
    for (;;) {
      await pause(1000);
      try {
        return await get('/pulse');
      } catch (failure) {
        if (!form.querySelector('.note')) complain(form, document.body.dataset.resending);
      }
    }
  }

  // Only a form with a key is sent again by itself: the server takes that one once.
  async function send(form, body, tries) {
    try {
      return await fetch(form.action, {method: 'POST', headers: SCRIPT, body});
    } catch (failure) {
      if (tries === 1) throw failure;
      await awaitServer(form);
      return send(form, body, tries - 1);
    }
  }

  document.addEventListener('submit', async event => {
    const {target: form, submitter} = event;
    if (form.method !== 'post') return;
    event.preventDefault();
    if (form.hasAttribute('aria-busy')) return;
    form.setAttribute('aria-busy', 'true');
    form.querySelector('.note')?.remove();
    const data = new FormData(form);
    if (submitter?.name) data.set(submitter.name, submitter.value);
    try {
      const body = form.enctype === 'multipart/form-data' ? data : new URLSearchParams(data);
      const reply = await send(form, body, data.has('key') ? 4 : 1);
      if (!reply.ok) {
        complain(form, await reply.text());
      } else if (submitter && 'stay' in submitter.dataset) {
        await refresh();
      } else {
        return location.assign(reply.url);
      }
    } catch (failure) {
      complain(form, document.body.dataset.unsent);
    }
    form.removeAttribute('aria-busy');
  });

  // A browser cannot read a refusal that comes while it is still sending.
  document.addEventListener('change', ({target}) => {
    if (!target.matches('[data-most]')) return;
    target.setCustomValidity(target.files[0]?.size > target.dataset.most ? target.dataset.excess : '');
    target.reportValidity();
  });

  addEventListener('pageshow', () => $('[aria-busy]')?.removeAttribute('aria-busy'));

  document.addEventListener('click', ({target}) => {
    if (target.matches('.stock')) {
      target.form.elements.text.value = target.textContent;
    } else if (target.matches('.copy')) {
      // The clipboard API is for HTTPS only.
      const text = target.parentElement.nextElementSibling.textContent;
      document.addEventListener('copy', event => {
        event.clipboardData.setData('text/plain', text);
        event.preventDefault();
      }, {once: true});
      document.execCommand('copy');
      const label = target.textContent;
      target.textContent = target.dataset.done;
      if (label !== target.dataset.done) setTimeout(() => { target.textContent = label; }, 1500);
    }
  });

  tick();
  decorate();
  setInterval(tick, 250);
  followPulse();
  if ($('#board')) followBoard();
})();
