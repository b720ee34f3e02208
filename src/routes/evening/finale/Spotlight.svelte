<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import Character from '$lib/components/players/Character.svelte';
  import type { Guest } from './words';

  /** One guest under the lamp, holding up a rosette. */
  const { guest }: { guest: Guest } = $props();
</script>

<div class="spotlight unmirrored" aria-hidden="true">
  <Character player={guest} pose="wave" />
  <div class="rosette">
    <svg viewBox="-20 -20 40 58">
      <path d="M-12 8l-5 25l8-4l5 7l4-22l4 22l5-7l8 4l-5-25z" fill="#b04a72" stroke="#231a24" />
      <circle r="16" fill="none" stroke="#231a24" stroke-width="7.6" pathLength="14" />
      <circle r="16" fill="#c98a2e" stroke="#f3cd72" stroke-width="5.6" pathLength="14" />
      <circle
        r="13"
        fill="#fff7e6"
        stroke="#c98a2e"
        stroke-width="2"
        style:stroke-dasharray="none"
      />
    </svg>
    <span><Icon name={guest.award.emblem} /></span>
  </div>
</div>

<style>
  .spotlight {
    --figure: min(66cqh, 76cqw);
    position: absolute;
    bottom: var(--floor);
    left: 50%;
    background: radial-gradient(closest-side, #0007 70%, transparent) bottom / 70% 5% no-repeat;
    translate: -50%;
    animation: walk-on var(--entrance) ease-out;
  }

  .rosette {
    position: absolute;
    top: 5%;
    left: 73%;
    width: 44%;
    rotate: 8deg;
    animation: pin calc(2 * var(--entrance)) ease-out;
  }

  svg {
    display: block;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  circle {
    stroke-dasharray: 0 1;
  }

  span {
    position: absolute;
    inset: 19% 27.5% 50%;
    color: #8c2b33;
  }

  span :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }

  @keyframes walk-on {
    from {
      opacity: 0;
      translate: -130%;
    }

    50% {
      translate: -80% -5%;
    }
  }

  @keyframes pin {
    0%,
    45% {
      scale: 0;
    }

    80% {
      scale: 1.2;
    }
  }
</style>
