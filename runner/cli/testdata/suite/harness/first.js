order.push("first");
