// Plays one sound at a time.

const player = element("audio", { hidden: true });

// addressOfSound puts what follows a gap back in its place, where the sound's index expects it.
function addressOfSound({ dataset }) {
  const held = blobOf(files[dataset.sound]), [start, length] = dataset.gap.split(" ").map(Number);
  return URL.createObjectURL(start < held.size ? new Blob([held.slice(0, start), new Uint8Array(length), held.slice(start)]) : held);
}

function startSounds() {
  let playing; // its button
  const stop = () => {
    player.pause();
    URL.revokeObjectURL(player.src);
    if (playing) playing.ariaPressed = "false";
    playing = undefined;
  };
  player.onended = player.onerror = stop;
  document.body.append(player);
  for (const button of $$("[data-sound]")) {
    button.onclick = () => {
      const again = button === playing;
      stop();
      if (again) return;
      [playing, button.ariaPressed, player.src] = [button, "true", addressOfSound(button)];
      player.play().catch((error) => {
        if (error.name !== "NotSupportedError") return; // another sound was chosen meanwhile
        button.disabled = true;
        $("small", button.parentNode).append(" · this browser cannot play it");
      });
    };
  }
}
