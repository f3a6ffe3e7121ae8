//! Writes the by-value and assigning forms of an operator from its form on two references.

macro_rules! forward {
    ($left:ty, $right:ty: $($op:ident $method:ident $assign:ident $assign_method:ident),+) => {$(
        impl core::ops::$op<$right> for $left {
            type Output = $left;
            #[inline]
            fn $method(self, other: $right) -> $left {
                core::ops::$op::$method(&self, &other)
            }
        }

        impl core::ops::$op<&$right> for $left {
            type Output = $left;
            #[inline]
            fn $method(self, other: &$right) -> $left {
                core::ops::$op::$method(&self, other)
            }
        }

        impl core::ops::$op<$right> for &$left {
            type Output = $left;
            #[inline]
            fn $method(self, other: $right) -> $left {
                core::ops::$op::$method(self, &other)
            }
        }

        impl core::ops::$assign<$right> for $left {
            #[inline]
            fn $assign_method(&mut self, other: $right) {
                *self = core::ops::$op::$method(&*self, &other);
            }
        }

        impl core::ops::$assign<&$right> for $left {
            #[inline]
            fn $assign_method(&mut self, other: &$right) {
                *self = core::ops::$op::$method(&*self, other);
            }
        }
    )+};
}

pub(crate) use forward;
