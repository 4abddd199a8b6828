from numpy import array
def remplir(g,l,c):
    for k in range(l*c):
        x=""
        while x not in ["0","1"]:
            x=input("bit : ")
        g[k//c,k%c]=x
def voisins(g,l,c,i,j):
    n=0
    for a in {max(i-1,0),i,min(i+1,l-1)}:
        for b in {max(j-1,0),j,min(j+1,c-1)}:
            n=n+int(g[a,b])
    return n-int(g[i,j])
def generation(g,l,c,n):
    for i in range(l):
        for j in range(c):
            v=voisins(g,l,c,i,j)
            n[i,j]="1" if v==3 else "0"
            if v==2:
                n[i,j]=g[i,j]
def afficher(g,l,c):
    for i in range(l):
        print("".join(g[i,:c]).replace("0",".").replace("1","#"))
m=array([["0"]*10]*10)
n=array([["0"]*10]*10)
l=c=nb=0
while l not in range(3,10) or c not in range(3,10):
    a,b=input("l c : ").split()
    l,c=int(a),int(b)
remplir(m,l,c)
while nb not in range(1,10):
    nb=int(input("g : "))
for k in range(nb):
    generation(m,l,c,n)
    m[:]=n
afficher(m,l,c)
print("Vivantes :",(m=="1").sum())
