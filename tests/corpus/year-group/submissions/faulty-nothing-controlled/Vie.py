from numpy import array
def remplir(m,l,c):
    for i in range(l):
        for j in range(c):
            m[i,j]=int(input("donner 0 ou 1"))
def voisins(m,l,c,i,j):
    x=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a>-1 and b>-1 and a<l and b<c and m[a,b]==1:
                x=x+1
    return x-m[i,j]
def generation(m,l,c,n):
    for i in range(l):
        for j in range(c):
            x=voisins(m,l,c,i,j)
            if m[i,j]==1 and x==2 or x==3:
                n[i,j]=1
            else:
                n[i,j]=0
def afficher(m,l,c):
    for i in range(l):
        a=""
        for j in range(c):
            if m[i,j]==1:
                a=a+"#"
            else:
                a=a+"."
        print(a)
l=int(input("donner l entre 3 et 10"))
c=int(input("donner c entre 3 et 10"))
m=array([[int]*c]*l)
n=array([[int]*c]*l)
remplir(m,l,c)
g=int(input("donner g entre 1 et 10"))
for k in range(g):
    generation(m,l,c,n)
    for i in range(l):
        for j in range(c):
            m[i,j]=n[i,j]
afficher(m,l,c)
x=0
for i in range(l):
    for j in range(c):
        x=x+m[i,j]
print("Vivantes :",x)
