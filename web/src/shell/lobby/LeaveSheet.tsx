import { api, ask, atTable } from "../api";
import { navigate } from "../router";
import { ConfirmCosts } from "../table/ConfirmCosts";

export function LeaveSheet({ table, onClose }: { table: string; onClose: () => void }) {
  const leave = async () => {
    await ask(api.POST("/ui/tables/{table_id}/leave", atTable(table)));
    navigate("/");
  };
  return (
    <ConfirmCosts
      {...{ table, onClose }}
      of="leave"
      title="Leave the table?"
      action="Leave"
      onConfirm={leave}
    >
      <p class="muted">
        To keep your seat for later, go <a href="/">home</a> instead.
      </p>
    </ConfirmCosts>
  );
}
