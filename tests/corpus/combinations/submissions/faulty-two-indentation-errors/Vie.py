from numpy import array
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("case "))
          while G[i,j]<0 or G[i,j]>1:
                G[i,j]=int(input("case "))
def voisins(G,l,c,i,j):
    r=0
    for m in range(i-1,i+2):
        for n in range(j-1,j+2):
            if m>-1 and n>-1 and m<l and n<c:
                r=r+G[m,n]
    r=r-G[i,j]
    return r
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
        print(".#"[G[i,j]],end="")
        print()
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            r=voisins(G,l,c,i,j)
            if G[i,j]==1 and r in [2,3] or G[i,j]==0 and r==3:
                N[i,j]=1
            else:
                N[i,j]=0
l=c=g=1000
while l>10 or l<3:
    l=int(input("l "))
while c>10 or c<3:
    c=int(input("c "))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
while g>10 or g<1:
    g=int(input("g "))
s=0
for k in range(g):
    generation(G,l,c,N)
    s=0
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
            s=s+G[i,j]
afficher(G,l,c)
print("Vivantes :",s)
