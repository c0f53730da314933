order.push("second");
