"""The sales assistant of Quillstock, a made-up stock planning product for wholesalers."""
